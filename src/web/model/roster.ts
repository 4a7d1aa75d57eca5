import { delay } from '../../playback/timing.js';
import type { ReadingOptions } from '../../handouts/list-link.js';
import { sheetHeader, sheetLine } from '../../handouts/sheet.js';
import { gradeView, solvedView } from '../../protocol/views.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { familyOf } from '../../solver/families.js';
import { Solution } from '../../solver/solution.js';
import { gradePaper, type GradedPaper } from './grading.js';
import type { Paper } from './papers.js';

/** A class's papers, graded one after another against one puzzle. */
export class Roster {
  readonly papers: readonly Paper[];
  /** In the order of the papers, as far as they have been graded. */
  readonly outcomes: GradedPaper['outcome'][] = [];

  readonly #puzzle: Puzzle;
  readonly #grading = new AbortController();

  constructor(
    papers: readonly Paper[],
    puzzle: Puzzle,
    options: ReadingOptions,
    onChange: () => void,
  ) {
    this.papers = papers;
    this.#puzzle = puzzle;
    void this.#grade(options, onChange);
  }

  get isGraded(): boolean {
    return this.outcomes.length === this.papers.length;
  }

  /** As `hanoi verify --csv` writes it. */
  get sheet(): string {
    const puzzle = this.#puzzle;
    const solution = familyOf(puzzle).canSolve(puzzle) ? new Solution(puzzle) : undefined;
    const lines = this.outcomes.map((outcome, index) =>
      sheetLine({
        file: this.papers[index]?.fileName ?? '',
        solved: solution && solvedView(solution),
        // Only a puzzle that has a solution is graded.
        grade: 'reason' in outcome ? outcome.reason : gradeView(solution as Solution, outcome),
      }),
    );
    return sheetHeader(false) + lines.join('');
  }

  close(): void {
    this.#grading.abort();
  }

  async #grade(options: ReadingOptions, onChange: () => void): Promise<void> {
    const { signal } = this.#grading;
    for (const paper of this.papers) {
      await delay(0);
      const graded = await gradePaper({ ...options, ...paper }, this.#puzzle, signal);
      if (!graded || signal.aborted) return;
      this.outcomes.push(graded.outcome);
      onChange();
    }
  }
}

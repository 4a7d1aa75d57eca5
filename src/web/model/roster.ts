import { sleep } from '../../client/timer.js';
import { csvLine, sheetCells, sheetHeader } from '../../grading/export/sheet.js';
import { gradeView, solvedView } from '../../protocol/views.js';
import { inFlags } from '../../puzzle/message.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { plural } from '../../puzzle/wording.js';
import { trySolving, type Solution } from '../../solver/solution.js';
import { finish } from '../../solver/steps.js';
import { gradePaper, type GradedPaper, type Submission } from './grading.js';
import type { Paper } from './papers.js';

/** The browser gets a turn, and draws the rows anew, after this much grading. */
const TURN_MS = 100;

/** `9.txt` comes before `10.txt`. */
const { compare } = new Intl.Collator(undefined, { numeric: true });

/** A class's files, each with its own reading options, graded against one puzzle. */
export class Roster {
  /** In the order of their names. */
  rows: readonly Submission[] = [];
  /** The last change that took rows away, and what there was before it. */
  loss: { readonly text: string; readonly before: readonly Submission[] } | undefined;
  /** Saves the rows, and says whether there was room. */
  store: (rows: readonly Submission[]) => boolean = () => true;
  isStored = true;

  readonly #onChange: () => void;
  #puzzle: Puzzle | undefined;
  #outcomes = new WeakMap<Submission, GradedPaper['outcome']>();
  #grading = new AbortController();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** By row. Undefined for one that is still to be graded. */
  get outcomes(): (GradedPaper['outcome'] | undefined)[] {
    return this.rows.map((row) => this.#outcomes.get(row));
  }

  /** As `hanoi verify --csv` writes it. */
  get sheet(): string {
    const puzzle = this.#puzzle as Puzzle;
    const solution = finish(trySolving(puzzle)) ?? undefined;
    const lines = this.rows.map((row) => {
      const outcome = this.#outcomes.get(row) as GradedPaper['outcome'];
      // Only a puzzle that has a solution is graded.
      const grade =
        'reason' in outcome ? inFlags(outcome.reason) : gradeView(solution as Solution, outcome);
      return csvLine(
        sheetCells({
          file: row.fileName ?? '',
          solved: solution && solvedView(solution),
          grade,
          isInvalid: 'reason' in outcome && outcome.isInvalid,
        }),
      );
    });
    return sheetHeader(false) + lines.join('');
  }

  setPuzzle(puzzle: Puzzle): void {
    this.#puzzle = puzzle;
    this.#outcomes = new WeakMap();
    void this.#grade();
  }

  /** Returns their rows. A file replaces its namesake only where no third has that name. */
  add(papers: readonly Paper[]): Submission[] {
    const [old, added] = [byName(this.rows), byName(papers)];
    const replaced = new Set<Paper>();
    let id = this.rows.reduce((most, { row = 0 }) => Math.max(most, row), 0);
    const rows = papers.map((paper) => {
      const [namesake, ...others] = old.get(paper.fileName) ?? [];
      const isOnly = others.length === 0 && added.get(paper.fileName)?.length === 1;
      if (!namesake || !isOnly) return { ...paper, row: ++id };
      replaced.add(namesake);
      return { ...namesake, ...paper, fileName: namesake.fileName, row: ++id };
    });
    const loss = replaced.size > 0 ? `Replaced ${plural(replaced.size, 'file')}.` : undefined;
    this.setRows([...this.rows.filter((row) => !replaced.has(row)), ...rows], loss);
    return this.rows.filter((row) => Number(row.row) > id - papers.length);
  }

  /** Gives a row other reading options. */
  update(submission: Submission): void {
    const isIt = ({ row, text }: Submission): boolean =>
      row === submission.row && text === submission.text;
    if (this.rows.some(isIt)) this.setRows(this.rows.map((row) => (isIt(row) ? submission : row)));
  }

  setRows(rows: readonly Submission[], loss?: string): void {
    this.loss = loss ? { text: loss, before: this.rows } : undefined;
    this.rows = rows.toSorted((one, other) => compare(one.fileName ?? '', other.fileName ?? ''));
    this.isStored = this.store(this.rows);
    void this.#grade();
  }

  async #grade(): Promise<void> {
    this.#grading.abort();
    const { signal } = (this.#grading = new AbortController());
    let turnEnd = 0;
    for (const row of this.rows.filter((each) => !this.#outcomes.has(each))) {
      if (performance.now() > turnEnd) {
        this.#onChange();
        await sleep(0);
        turnEnd = performance.now() + TURN_MS;
      }
      const graded = await gradePaper(row, this.#puzzle as Puzzle, signal);
      if (!graded || signal.aborted) return;
      this.#outcomes.set(row, graded.outcome);
    }
    this.#onChange();
  }
}

/** `class/ana.txt` also goes by `ana.txt`, as its corrected copy is called when dropped alone. */
function byName(papers: readonly Paper[]): Map<string | undefined, Paper[]> {
  const named = new Map<string | undefined, Paper[]>();
  for (const paper of papers) {
    for (const name of new Set([paper.fileName, paper.fileName?.split('/').at(-1)])) {
      if (!named.get(name)?.push(paper)) named.set(name, [paper]);
    }
  }
  return named;
}

import { sleep } from '../../client/timer.js';
import { csvLine, sheetCells, sheetHeader } from '../../grading/export/sheet.js';
import { gradeView, solvedView } from '../../protocol/views.js';
import { inFlags } from '../../puzzle/message.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { plural } from '../../puzzle/wording.js';
import { trySolving, type Solution } from '../../solver/solution.js';
import { finish } from '../../solver/steps.js';
import { gradePaper, type GradedPaper, type Submission } from './grading.js';
import { rowOf, type Paper } from './papers.js';

/** The browser gets to draw the rows after this much grading. */
const TURN_MS = 100;

/** `9.txt` comes before `10.txt`. */
const { compare } = new Intl.Collator(undefined, { numeric: true });

/** A class's files, each with its own reading options, graded against one puzzle. */
export class Roster {
  /** The rows, sorted by file name. */
  rows: readonly Submission[];
  /** The last change that can be undone: its description, and the rows before it. */
  undoable: { readonly text: string; readonly before: readonly Submission[] } | undefined;
  /** The ids of the earlier rows that have the same name as a file that was just added. */
  namesakes: readonly Submission['row'][] = [];
  /** Saves the rows, and returns whether there was room. */
  store: (rows: readonly Submission[]) => boolean = () => true;
  isStored = true;

  readonly #onChange: () => void;
  #puzzle: Puzzle | undefined;
  #outcomes = new WeakMap<Submission, GradedPaper['outcome']>();
  #grading = new AbortController();
  /**
   * The last row id. It starts from the time, so that old history entries never match a row of a
   * later class.
   */
  #lastRow = Date.now();

  constructor(rows: readonly Submission[], onChange: () => void) {
    this.rows = rows;
    this.#onChange = onChange;
  }

  /** Each row's outcome, or undefined if it has not been graded yet. */
  get outcomes(): (GradedPaper['outcome'] | undefined)[] {
    return this.rows.map((row) => this.#outcomes.get(row));
  }

  /** The CSV that `hanoi verify --csv` would write, with one more column if any row was edited. */
  get sheet(): string {
    const solution = finish(trySolving(this.#puzzle as Puzzle)) ?? undefined;
    const extraKeys = this.rows.some(({ isEdited }) => isEdited) ? ['edited'] : [];
    const lines = this.rows.map((row) => {
      const outcome = this.#outcomes.get(row) as GradedPaper['outcome'];
      // A row has a grade only if the puzzle has a solution, so the cast is safe.
      const grade =
        'reason' in outcome ? inFlags(outcome.reason) : gradeView(solution as Solution, outcome);
      const cells = sheetCells({
        file: row.fileName ?? '',
        solved: solution && solvedView(solution),
        grade,
        isInvalid: 'reason' in outcome && outcome.isInvalid,
      });
      return csvLine([...cells, ...extraKeys.map(() => (row.isEdited ? 'yes' : ''))]);
    });
    return sheetHeader(false, extraKeys) + lines.join('');
  }

  find(row: Submission['row']): Submission | undefined {
    return this.rows.find((each) => each.row === row);
  }

  /**
   * Updates a list from the browser's history. A file is replaced by its current row, or by an
   * empty text if the row is gone.
   */
  current(list: Submission): Submission {
    if (rowOf(list) === undefined) return list;
    const row = this.find(rowOf(list));
    return row && list.editedRow !== undefined ? list : (row ?? { text: '' });
  }

  setPuzzle(puzzle: Puzzle): void {
    this.#puzzle = puzzle;
    this.#outcomes = new WeakMap();
    void this.#grade();
  }

  /** Returns the new rows. No file replaces another, because many students hand in the same name. */
  add(papers: readonly Paper[]): Submission[] {
    const added = new Set<Submission>(papers.map((paper) => ({ ...paper, row: ++this.#lastRow })));
    const names = new Set(papers.map(({ fileName }) => fileName));
    const namesakes = this.rows.filter(({ fileName }) => names.has(fileName));
    this.#setRows([...this.rows, ...added]);
    this.namesakes = namesakes.map(({ row }) => row);
    return this.rows.filter((row) => added.has(row));
  }

  replaceNamesakes(): void {
    const kept = this.rows.filter(({ row }) => !this.namesakes.includes(row));
    this.#setRows(kept, `Replaced ${plural(this.namesakes.length, 'file')}.`);
  }

  remove(removed: Submission): void {
    this.#setRows(
      this.rows.filter((row) => row !== removed),
      `Removed ${removed.fileName}.`,
    );
  }

  clear(): void {
    this.#setRows([], `Cleared ${plural(this.rows.length, 'file')}.`);
  }

  /**
   * Replaces the row with the same id.
   * @param undoText If this is given, the change can be undone.
   */
  update(changed: Submission, undoText?: string): void {
    this.#setRows(
      this.rows.map((row) => (row.row === changed.row ? changed : row)),
      undoText,
    );
  }

  undo(): void {
    if (this.undoable) this.#setRows(this.undoable.before);
  }

  #setRows(rows: readonly Submission[], undoText?: string): void {
    this.undoable = undoText ? { text: undoText, before: this.rows } : undefined;
    this.namesakes = [];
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

import { sleep } from '../../client/timer.js';
import { csvLine, sheetCells, sheetHeader } from '../../grading/export/sheet.js';
import { gradeView, solvedView } from '../../protocol/views.js';
import { inFlags } from '../../puzzle/message.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { plural } from '../../puzzle/wording.js';
import { trySolving, type Solution } from '../../solver/solution.js';
import { finish } from '../../solver/steps.js';
import { gradeSubmission, type GradedSubmission, type Submission } from './grading.js';
import { rowOf, type ListText } from './list-text.js';

/** The browser gets to draw the rows after this much grading. */
const SLICE_MS = 100;

/** `9.txt` comes before `10.txt`. */
const { compare } = new Intl.Collator(undefined, { numeric: true });

/** A class's files, each with its own reading options, graded against one puzzle. */
export class Roster {
  /** The rows, sorted by file name. */
  rows: readonly Submission[];
  /** The ids of the earlier rows that have the same name as a file that was just added. */
  sameNameRows: readonly Submission['row'][] = [];
  /** Saves the rows, and returns whether there was room. */
  store: (rows: readonly Submission[]) => boolean = () => true;
  isStored = true;

  readonly #onChange: () => void;
  /** The changes that can be undone, oldest first. Each has a function that reverses it. */
  readonly #changes: { readonly text: string; readonly undo: () => void }[] = [];
  /** Unsaved edits, by row id. */
  readonly #drafts = new Map<Submission['row'], Submission>();
  #puzzle: Puzzle | undefined;
  #outcomes = new WeakMap<Submission, GradedSubmission['outcome']>();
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

  /** Describes the change that `undo` would reverse, if there is one. */
  get lastChange(): string | undefined {
    return this.#changes.at(-1)?.text;
  }

  /** Each row's file name. A repeated one is numbered, as in `output.txt (2)`. */
  get names(): string[] {
    const counts = new Map<string, number>();
    return this.rows.map(({ fileName = '' }) => {
      const count = (counts.get(fileName) ?? 0) + 1;
      counts.set(fileName, count);
      return count === 1 ? fileName : `${fileName} (${count})`;
    });
  }

  /** Each row's outcome, or undefined if it has not been graded yet. */
  get outcomes(): (GradedSubmission['outcome'] | undefined)[] {
    return this.rows.map((row) => this.#outcomes.get(row));
  }

  /** The CSV that `hanoi verify --csv` would write, with one more column if any row was edited. */
  get sheet(): string {
    const solution = finish(trySolving(this.#puzzle as Puzzle)) ?? undefined;
    const extraKeys = this.rows.some(({ isEdited }) => isEdited) ? ['edited'] : [];
    const { names } = this;
    const lines = this.rows.map((row, index) => {
      const outcome = this.#outcomes.get(row) as GradedSubmission['outcome'];
      // A row has a grade only if the puzzle has a solution, so the cast is safe.
      const grade =
        'reason' in outcome ? inFlags(outcome.reason) : gradeView(solution as Solution, outcome);
      const cells = sheetCells({
        file: names[index] ?? '',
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
  add(listTexts: readonly ListText[]): Submission[] {
    const added = new Set<Submission>(
      listTexts.map((listText) => ({ ...listText, row: ++this.#lastRow })),
    );
    const names = new Set(listTexts.map(({ fileName }) => fileName));
    const sameNameRows = this.rows.filter(({ fileName }) => names.has(fileName));
    this.#setRows([...this.rows, ...added]);
    this.sameNameRows = sameNameRows.map(({ row }) => row);
    return this.rows.filter((row) => added.has(row));
  }

  replaceSameNameRows(): void {
    const sameNameRows = this.rows.filter(({ row }) => this.sameNameRows.includes(row));
    this.#remove(sameNameRows, `Replaced ${plural(sameNameRows.length, 'file')}.`);
  }

  remove(row: Submission): void {
    this.#remove([row], `Removed ${row.fileName}.`);
  }

  clear(): void {
    this.#remove(this.rows, `Cleared ${plural(this.rows.length, 'file')}.`);
  }

  /**
   * Replaces the row with the same id.
   * @param undoText If this is given, the change can be undone.
   */
  update(changed: Submission, undoText?: string): void {
    const before = this.find(changed.row);
    if (before && undoText) this.#changes.push({ text: undoText, undo: () => this.update(before) });
    this.#setRows(this.rows.map((row) => (row.row === changed.row ? changed : row)));
  }

  undo(): void {
    this.#changes.pop()?.undo();
  }

  /** Call this for each text that is opened. Opening a row's own text discards its unsaved edit. */
  trackDraft(submission: Submission): void {
    if (submission.editedRow === undefined) this.#drafts.delete(submission.row);
    else this.#drafts.set(submission.editedRow, submission);
  }

  draftOf({ row }: Submission): Submission | undefined {
    return this.#drafts.get(row);
  }

  #remove(rows: readonly Submission[], text: string): void {
    const removed = new Set(rows);
    this.#changes.push({ text, undo: () => this.#setRows([...this.rows, ...removed]) });
    this.#setRows(this.rows.filter((row) => !removed.has(row)));
  }

  #setRows(rows: readonly Submission[]): void {
    this.sameNameRows = [];
    this.rows = rows.toSorted(byNameThenAge);
    this.isStored = this.store(this.rows);
    void this.#grade();
  }

  async #grade(): Promise<void> {
    this.#grading.abort();
    this.#grading = new AbortController();
    const { signal } = this.#grading;
    let sliceEnd = 0;
    for (const row of this.rows.filter((each) => !this.#outcomes.has(each))) {
      if (performance.now() > sliceEnd) {
        this.#onChange();
        await sleep(0);
        sliceEnd = performance.now() + SLICE_MS;
      }
      const graded = await gradeSubmission(row, this.#puzzle as Puzzle, signal);
      if (!graded || signal.aborted) return;
      this.#outcomes.set(row, graded.outcome);
    }
    this.#onChange();
  }
}

function byNameThenAge(one: Submission, other: Submission): number {
  return compare(one.fileName ?? '', other.fileName ?? '') || Number(one.row) - Number(other.row);
}

import { ROW_LENGTH } from './rows.js';

/** Finds the column of each record in its line, by searching on from the previous record. */
export class Locator {
  #line = 0;
  /** What is left of the line, and the column at which that begins. */
  #rest = '';
  #column = 0;

  addRow(row: string, line: number): void {
    if (line !== this.#line) {
      this.#line = line;
      this.#rest = '';
      this.#column = 0;
    }
    // A record is never longer than a row, so older text can be dropped.
    this.#skip(Math.max(0, this.#rest.length - ROW_LENGTH));
    this.#rest += row;
  }

  /** Returns 0 if the text is not in the line, as when it spans several lines. */
  columnOf(text: string): number {
    const index = this.#rest.indexOf(text);
    if (index < 0) return 0;
    this.#skip(index + text.length);
    return this.#column - text.length;
  }

  #skip(length: number): void {
    this.#rest = this.#rest.slice(length);
    this.#column += length;
  }
}

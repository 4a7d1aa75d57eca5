import { ROW_LENGTH } from './rows.js';

/** Finds where in its line each record stands, by looking on from the one before. */
export class Locator {
  #line = 0;
  /** What is left of the line, and the column at which that begins. */
  #rest = '';
  #column = 0;

  addRow(row: string, line: number): void {
    if (line !== this.#line) [this.#line, this.#rest, this.#column] = [line, '', 0];
    // No record begins further back than a row.
    this.#skip(Math.max(0, this.#rest.length - ROW_LENGTH));
    this.#rest += row;
  }

  /** 0 for a text that the line does not have, such as one that runs over several. */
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

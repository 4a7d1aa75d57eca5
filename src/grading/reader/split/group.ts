import { ROW_LENGTH } from './rows.js';

const OTHER = 0;
const OPENER = 1;
const CLOSER = 2;
const QUOTE = 3;
const KINDS = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return ['[({', '])}', `"'`].findIndex((marks) => marks.includes(character)) + 1;
});
const BACKSLASH = '\\'.charCodeAt(0);
const SQUARE = '['.charCodeAt(0);

/**
 * If a group is too long, only this many characters of its end are kept. That is enough to see the
 * key before a bracket.
 */
const TAIL_LENGTH = 100;

/** Text in brackets, such as an object or a tuple, which may run over many rows. */
export class Group {
  text = '';
  /** How many brackets are open. */
  depth = 0;
  isTooLong = false;
  /** The code of the quotation mark that is open, or 0. */
  #quote = 0;
  #isEscaped = false;

  restart(text: string): void {
    this.text = text;
    this.depth = this.#quote = 0;
    this.isTooLong = this.#isEscaped = false;
  }

  /**
   * Scans from `start`, and returns where it stopped: after the closing bracket, at the end of the
   * row, or before another `[`, which may open a list of moves.
   */
  scan(row: string, start: number): number {
    let at = start;
    for (; at < row.length; at++) {
      const code = row.charCodeAt(at);
      if (this.#quote !== 0) {
        if (code === this.#quote && !this.#isEscaped) this.#quote = 0;
        this.#isEscaped = code === BACKSLASH && !this.#isEscaped;
        continue;
      }
      const kind = code < KINDS.length ? KINDS[code] : OTHER;
      if (kind === QUOTE) this.#quote = code;
      else if (code === SQUARE && at > start) break;
      else if (kind === OPENER) this.depth++;
      else if (kind === CLOSER && --this.depth === 0) return this.#keep(row, start, at + 1);
    }
    return this.#keep(row, start, at);
  }

  /** A line break closes any open quote, so a stray apostrophe affects only its own line. */
  endLine(): void {
    this.#quote = 0;
    this.#keep('\n', 0, 1);
  }

  #keep(row: string, start: number, end: number): number {
    this.text += row.slice(start, end);
    if (this.text.length > ROW_LENGTH) {
      this.isTooLong = true;
      this.text = this.text.slice(-TAIL_LENGTH);
    }
    return end;
  }
}

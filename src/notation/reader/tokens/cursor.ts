import { CLASSES, LINE_END } from './characters.js';

/** A token waits until this much of its line has arrived. */
const LOOKAHEAD = 64;

/** No longer line is kept, and so none is passed over as a title or read as a program's wording. */
export const LONGEST_LINE = 1000;

/** A place in a text that arrives in pieces. It holds one piece, and the start of the line. */
export class Cursor {
  text = '';
  /** An index into `text`. */
  at = 0;
  linesEnded = 0;

  /** Tokens that start before this index are the same however the text goes on. */
  #limit = 0;
  #dropped = 0;
  #lineStart = 0;

  get hasMore(): boolean {
    return this.at < this.#limit;
  }

  /** How many characters lie behind, in all pieces. */
  get offset(): number {
    return this.#dropped + this.at;
  }

  get column(): number {
    return this.at - this.#lineStart;
  }

  /** The last piece must end with a line end. */
  feed(piece: string): void {
    const dropped = Math.max(0, this.at - LONGEST_LINE - LOOKAHEAD);
    // `join` makes a flat string, which is much quicker to index than the rope that `+` makes.
    this.text = [this.text.slice(dropped), piece].join('');
    this.at -= dropped;
    this.#lineStart -= dropped;
    this.#dropped += dropped;

    const earliest = Math.max(0, this.text.length - LOOKAHEAD);
    this.#limit = this.text.length;
    while (this.#limit > earliest && this.classAt(this.#limit - 1) !== LINE_END) this.#limit--;
  }

  classAt(index: number): number | undefined {
    return CLASSES[this.text.charCodeAt(index)];
  }

  /** Advances past a sticky pattern, if it matches here. */
  skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    const isMatch = pattern.test(this.text);
    if (isMatch) this.at = pattern.lastIndex;
    return isMatch;
  }

  /** Advances to the next match of a global pattern and returns it, or as far as the text has come. */
  seek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    this.at = Math.min(match?.index ?? Infinity, this.#limit);
    return this.hasMore ? match?.[0] : undefined;
  }

  /** Advances past a line end. False for the second half of a CRLF, which ends no further line. */
  skipLineEnd(): boolean {
    const isNew = this.text[this.at] === '\r' || this.text[this.at - 1] !== '\r';
    this.#lineStart = ++this.at;
    if (isNew) this.linesEnded++;
    return isNew;
  }

  /** Advances past text that is known to hold so many line ends, and to end at this column. */
  jump(length: number, lineEnds: number, column: number): void {
    this.at += length;
    this.linesEnded += lineEnds;
    if (lineEnds > 0) this.#lineStart = this.at - column;
  }

  /** The text from here through the next such character, if that has come. */
  peekThrough(character: string): string | undefined {
    const end = this.text.indexOf(character, this.at);
    return end < 0 || end >= this.#limit ? undefined : this.text.slice(this.at, end + 1);
  }

  /** The line so far. Of a long one, only its last `LONGEST_LINE` characters and one more. */
  lineBehind(): string {
    return this.text.slice(Math.max(this.#lineStart, this.at - LONGEST_LINE - 1), this.at);
  }

  /** The line from an index on, as far as is sure to have come. */
  lineAhead(index: number): string {
    return this.text.slice(index, index + LOOKAHEAD).replace(/[\r\n].*/s, '');
  }
}

export const LINE_END = /\r\n?|\n/;

/** A program that prints for a browser ends its lines with tags. */
export const PRINTED_LINE_END = /\r\n?|\n|<br ?\/?>|<\/(?:p|li|h\d)>/i;

/** Cuts text that arrives in pieces into lines. Of a long line, it keeps one character too many. */
export class LineSplitter {
  readonly #longest: number;
  readonly #lineEnd: RegExp;
  #unfinished = '';
  #followsReturn = false;

  constructor(longest: number, lineEnd: RegExp) {
    this.#lineEnd = lineEnd;
    this.#longest = longest;
  }

  /** The lines that this piece ends. */
  split(piece: string): string[] {
    if (piece === '') return [];
    const text = this.#followsReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    this.#followsReturn = piece.endsWith('\r');
    const lines = (this.#unfinished + text)
      .split(this.#lineEnd)
      .map((line) => line.slice(0, this.#longest + 1));
    this.#unfinished = lines.pop() ?? '';
    return lines;
  }
}

const LINE_END = /\r\n?|\n/;

/** Cuts text that arrives in pieces into lines. Of a long line, it keeps one character too many. */
export class LineSplitter {
  readonly #longest: number;
  #unfinished = '';
  #followsReturn = false;

  constructor(longest: number) {
    this.#longest = longest;
  }

  /** The lines that this piece ends. */
  split(piece: string): string[] {
    if (piece === '') return [];
    const text = this.#followsReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    this.#followsReturn = piece.endsWith('\r');
    const lines = (this.#unfinished + text)
      .split(LINE_END)
      .map((line) => line.slice(0, this.#longest + 1));
    this.#unfinished = lines.pop() ?? '';
    return lines;
  }
}

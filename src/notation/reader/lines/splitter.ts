export interface TextLine {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

export const LINE_END = /(\r\n?|\n)/;

/** A program that prints for a browser ends its lines with tags. Such lines share one number. */
export const PRINTED_LINE_END = /(\r\n?|\n|<br ?\/?>|<\/(?:p|li|h\d)>)/i;
const LONGEST_TAG = '<br />'.length;

/** Cuts text that arrives in pieces into lines. One over `longest` is cut to `longest + 1`, which shows that it was. */
export class LineSplitter {
  readonly #longest: number;
  readonly #lineEnd: RegExp;
  #number: number;
  #unfinished = '';
  #followsReturn = false;

  constructor(longest: number, lineEnd: RegExp, firstLine = 1) {
    this.#longest = longest;
    this.#lineEnd = lineEnd;
    this.#number = firstLine;
  }

  /** The lines that this piece ends. */
  split(piece: string): TextLine[] {
    if (piece === '') return [];
    const text = this.#followsReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    this.#followsReturn = piece.endsWith('\r');

    // Each line is followed by what ended it.
    const cuts = (this.#unfinished + text).split(this.#lineEnd);
    this.#unfinished = cuts.pop()?.slice(0, this.#longest + LONGEST_TAG) ?? '';
    const lines: TextLine[] = [];
    for (let index = 0; index < cuts.length; index += 2) {
      lines.push({ number: this.#number, text: cuts[index]?.slice(0, this.#longest + 1) ?? '' });
      if (!cuts[index + 1]?.startsWith('<')) this.#number++;
    }
    return lines;
  }
}

/** A longer line is split into rows of this length. A position of 1,024 disks fits in one row. */
export const ROW_LENGTH = 8192;

/** The tags with which models set their reasoning apart, and those that end a message. */
const MODEL_TAG = String.raw`<\/?think(?:ing)?>|\[\/?think\]|<\|channel\|>(?:analysis|commentary|final)|<\|(?:message|end|return)\|>`;

/** An HTML break or a model's tag also ends a row, but does not count as a new line. */
const ROW_END = new RegExp(String.raw`\r\n?|\n|<br ?\/?>|${MODEL_TAG}`, 'gi');
const LONGEST_END = '<|channel|>commentary'.length;

/**
 * @param end The text that ended the row. It is undefined if the line is too long, and continues in
 * the next row.
 */
type OnRow = (text: string, end?: string) => void;

/** Splits a text into rows. The rows are the same however the text was divided into chunks. */
export class Rows {
  /** The line number of the current row, from 1. */
  line = 1;
  readonly #onRow: OnRow;
  #rest = '';
  #isAfterReturn = false;

  constructor(onRow: OnRow) {
    this.#onRow = onRow;
  }

  write(piece: string): void {
    if (piece === '') return;
    const text = this.#rest + piece;
    let start = this.#isAfterReturn && text.startsWith('\n') ? 1 : 0;
    ROW_END.lastIndex = Math.max(start, this.#rest.length - LONGEST_END);
    for (let end = ROW_END.exec(text); end; end = ROW_END.exec(text)) {
      this.#onRow(text.slice(this.#cutLong(text, start, end.index), end.index), end[0]);
      if (end[0].length <= 2) this.line++;
      start = ROW_END.lastIndex;
    }
    this.#rest = text.slice(this.#cutLong(text, start, text.length - LONGEST_END));
    this.#isAfterReturn = text.endsWith('\r');
  }

  end(): void {
    this.#onRow(this.#rest.slice(this.#cutLong(this.#rest, 0, this.#rest.length)), '');
  }

  /** Emits all but the last row of a long line, and returns where the last one starts. */
  #cutLong(text: string, start: number, end: number): number {
    let at = start;
    while (end - at > ROW_LENGTH) this.#onRow(text.slice(at, (at += ROW_LENGTH)));
    return at;
  }
}

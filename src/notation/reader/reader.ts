import type { Attempt } from '../../puzzle/board.js';
import { quote } from '../../puzzle/wording.js';
import type { Tokenizer } from './tokenizer.js';

export interface Unreadable {
  readonly line: number;
  readonly detail: string;
}

export interface ReadMove extends Attempt {
  readonly line: number;
  /** What to say in place of `wrong-disk`, when the disk may have been meant as a count. */
  readonly doubt?: Unreadable;
}

export interface MoveSink {
  /** The moves so far were a draft: a later list replaces them. */
  restart(): void;
  add(move: ReadMove): void;
}

/** Turns text into moves, a piece at a time. Reading ends with the first `Unreadable`. */
export interface Reader {
  read(piece: string): Unreadable | undefined;
  /** Called after the last piece, which ends with a line end. */
  end(): Unreadable | undefined;
}

export function notUtf8(line: number): Unreadable {
  return {
    line,
    detail: `The body is not UTF-8 text: line ${line} holds bytes of another encoding, or the U+FFFD that replaces them. Save it as UTF-8, and send it uncompressed.`,
  };
}

/** Points at the tokenizer's last token. */
export function unreadableAt(tokenizer: Tokenizer, message: string): Unreadable {
  const { line } = tokenizer;
  return { line, detail: `Cannot read line ${line}, at ${quote(tokenizer.excerpt())}: ${message}` };
}

import type { ListSelector } from '../find/selector.js';
import type { Entry } from '../lex/record.js';
import type { UnmatchedLine } from '../pattern/unmatched.js';

/** What the reader has found in a text. */
export interface Reading {
  readonly selector: ListSelector;
  /** The last entries of the text. Unless the text is long, these are all of them. */
  readonly entries: Entry[];
  readonly firstPossibleMove: Entry | undefined;
  /** With a pattern, the first lines in which it does not match. */
  readonly unmatchedLines: readonly UnmatchedLine[];
}

import type { Choice } from '../find/choice.js';
import type { Entry } from '../lex/record.js';
import type { Miss } from '../pattern/misses.js';

/** What the reader has found in a text. */
export interface Reading {
  readonly choice: Choice;
  /** The text's last entries, which in all but a long text are all of them. */
  readonly entries: Entry[];
  readonly firstPossibleMove: Entry | undefined;
  /** With a pattern, the first lines in which it does not match. */
  readonly misses: readonly Miss[];
}

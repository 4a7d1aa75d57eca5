/** How to read a list. Every interface takes these under the same names. */
export interface ReadOptions {
  /** The number of peg A, for a list with numbered pegs that could count from 0 or from 1. */
  readonly firstPeg?: number;
  /**
   * Names for A, B, C and so on, with commas between them. If several sets are given, the one that
   * the list uses applies.
   */
  readonly pegNames?: string | readonly string[];
  /** Names for the disks, smallest first, in the same form. */
  readonly diskNames?: string | readonly string[];
  /** How a move is written, such as `{from} -> {to}`. There may be several. */
  readonly pattern?: string | readonly string[];
  /** If false, a text with several lists is refused. */
  readonly extract?: boolean;
}

/** The options to add to a refused call, so that its text can be graded. */
export interface Suggestion {
  readonly firstPeg?: 0 | 1;
  readonly pegNames?: string;
  readonly diskNames?: string;
  readonly pattern?: string | string[];
}

export const READ_OPTION_NAMES = [
  'firstPeg',
  'pegNames',
  'diskNames',
  'pattern',
  'extract',
] as const;

/** How to read a list. Every interface takes these under the same names. */
export interface ReadOptions {
  /** The number of peg A, where pegs are numbers that do not show how they count. */
  readonly firstPeg?: number;
  /** Names for A, B, C and so on, with commas between them. Of several sets, the list's own applies. */
  readonly pegNames?: string | readonly string[];
  /** Names for the disks, smallest first, in the same form. */
  readonly diskNames?: string | readonly string[];
  /** How a move is written, such as `{from} -> {to}`. There may be several. */
  readonly pattern?: string | readonly string[];
  /** False insists on one list. */
  readonly extract?: boolean;
}

/** The options to add to a call that was refused. With them, the text gets a verdict. */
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

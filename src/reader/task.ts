import type { AnyPuzzle } from '../puzzle/puzzle.js';

/** What a body is read for. */
export interface Task {
  readonly puzzle: AnyPuzzle;
  /** How many pegs the puzzle has. */
  readonly pegs: number;
  readonly firstPeg: number | undefined;
  /** In lower case. Empty when none are given. */
  readonly pegNames: readonly string[];
  /** The body is a whole answer, with its list somewhere inside. */
  readonly extract: boolean;
  /** Whether someone wants the graded moves, and so will spend memory on them. */
  readonly keepsMoves: boolean;
}

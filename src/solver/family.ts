// What a family of puzzles provides. Each has a folder beside this file, and `families.ts` picks one.
import type { Move } from '../puzzle/move.js';
import type { Peg } from '../puzzle/peg.js';
import type { Position } from '../puzzle/position.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import type { Part } from './call-tree.js';
import type { AlgorithmName, Explanation } from './explanation.js';

/** One solution, read at any offset from 0 to its length. */
export interface Path {
  readonly algorithm: AlgorithmName;
  readonly length: bigint;
  /** `count` moves from `offset` on, or as many as there are. */
  moves(offset: bigint, count: number): Move[];
  /** The same moves as pieces that recur. Absent where the algorithm works out every move. */
  readonly pieces?: (offset: bigint, count: number) => Part[];
  positionAt(offset: bigint): Position;
  /** Null at the end. */
  explain(offset: bigint): Explanation | null;
}

export type Choose = <P extends Peg>(pegs: readonly P[]) => P;

export interface Family {
  /** By the puzzle's default algorithm, unless one is given. Throws if that one does not apply. */
  solve(puzzle: Puzzle, algorithm?: AlgorithmName): Path;
  /** The fewest moves from the puzzle's start to its goal. */
  distance(puzzle: Puzzle): bigint;
  /** Draws a start that is exactly `distance` moves from the goal. */
  startAt(distance: bigint, goal: Position, choose: Choose): Position;
}

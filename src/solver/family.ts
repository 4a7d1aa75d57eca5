// The interface of a solver for one family of puzzles. Each family has its own folder, and
// `families.ts` picks one.
import { option, worded } from '../puzzle/message.js';
import type { Position } from '../puzzle/position.js';
import { PuzzleError } from '../puzzle/puzzle-error.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import type { Walk } from './call-tree.js';
import type { AlgorithmName, Explanation } from './explanation.js';
import type { Steps } from './steps.js';

/** One solution. */
export interface Path extends Walk {
  readonly algorithm: AlgorithmName;
  /** Whether no solution can be shorter. Absent in a family where that always holds. */
  readonly provenShortest?: boolean;
  /** The algorithm's working state before a move, or null at the end. */
  explain(offset: bigint): Explanation | null;
}

export type Choose = <Option>(options: readonly Option[]) => Option;

export interface Family {
  /** The algorithms that can solve the puzzle, with the default first. */
  algorithms(puzzle: Puzzle): [AlgorithmName, ...AlgorithmName[]];
  /** The most disks that it can always solve, from any start to any goal. */
  readonly reach: number;
  /** Whether the puzzle is sure to be solved. A search may still solve one that is not. */
  isAlwaysSolved(puzzle: Puzzle): boolean;
  /** A bound on length: a shortest solution for n disks has fewer than `growth ** n` moves. */
  readonly growth: number;
  /** Whether it may have to search, so that `solve` and `distance` take more than one step. */
  readonly searches: boolean;
  /** Returns null if the puzzle is too hard. Throws if the algorithm does not apply. */
  solve(puzzle: Puzzle, algorithm?: AlgorithmName): Steps<Path | null>;
  /** The fewest moves from the start to the goal, or null if that is not known for certain. */
  distance(puzzle: Puzzle): Steps<bigint | null>;
  /** Draws a start that is exactly `distance` moves from the goal. */
  startAt?(distance: bigint, goal: Position, choose: Choose): Position;
}

/** Throws if the caller asked for any algorithm but the only one that applies. */
export function requireAlgorithm(
  only: AlgorithmName,
  asked: AlgorithmName | undefined,
  kind: string,
): void {
  if (asked === undefined || asked === only) return;
  throw new PuzzleError(
    'algorithm',
    worded`${kind} is solved by ${only}, not ${asked}. Leave ${option('algorithm')} out.`,
    'algorithm-not-applicable',
  );
}

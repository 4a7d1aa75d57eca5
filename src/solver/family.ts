// What a family of puzzles provides. Each has a folder beside this file, and `families.ts` picks one.
import { option, say } from '../puzzle/message.js';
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
  /** Null at the end. */
  explain(offset: bigint): Explanation | null;
}

export type Choose = <Option>(options: readonly Option[]) => Option;

export interface Family {
  /** Those that solve the puzzle. The default comes first. */
  algorithms(puzzle: Puzzle): [AlgorithmName, ...AlgorithmName[]];
  /** How many disks it can bring to any goal, however they are scattered. */
  readonly reach: number;
  /** Whether the puzzle is sure to be solved. A search may still solve one that is not. */
  isAlwaysSolved(puzzle: Puzzle): boolean;
  /** Every shortest solution has fewer moves than this to the power of its disks. */
  readonly growth: number;
  /** Whether it may have to search, so that `solve` and `distance` take more than one step. */
  readonly searches: boolean;
  /** Null if the puzzle is too hard. Throws if the algorithm does not apply. */
  solve(puzzle: Puzzle, algorithm?: AlgorithmName): Steps<Path | null>;
  /** The fewest moves from the start to the goal. Null past the reach, unless it is proven there. */
  distance(puzzle: Puzzle): Steps<bigint | null>;
  /** Draws a start that is exactly `distance` moves from the goal. */
  startAt?(distance: bigint, goal: Position, choose: Choose): Position;
}

/** For a kind of puzzle that has one algorithm. */
export function requireAlgorithm(
  only: AlgorithmName,
  asked: AlgorithmName | undefined,
  kind: string,
): void {
  if (asked === undefined || asked === only) return;
  throw new PuzzleError(
    'algorithm',
    say`${kind} is solved by ${only}, not ${asked}. Leave ${option('algorithm')} out.`,
    'algorithm-not-applicable',
  );
}

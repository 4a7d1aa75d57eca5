// What a family of puzzles provides. Each has a folder beside this file, and `families.ts` picks one.
import { option, say } from '../puzzle/message.js';
import type { Position } from '../puzzle/position.js';
import { PuzzleError } from '../puzzle/puzzle-error.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import type { Walk } from './call-tree.js';
import type { AlgorithmName, Explanation } from './explanation.js';

/** One solution. */
export interface Path extends Walk {
  readonly algorithm: AlgorithmName;
  /** Whether no solution can be shorter. Absent in a family where that always holds. */
  readonly provenShortest?: boolean;
  /** Null at the end. */
  explain(offset: bigint): Explanation | null;
}

export type Choose = <Option>(options: readonly Option[]) => Option;

/** The positions from which a puzzle is about to be solved. A grader's player may go anywhere. */
export type Starts = Position[] | 'anywhere';

export interface Family {
  /** Those that solve the puzzle. The default comes first. */
  algorithms(puzzle: Puzzle): [AlgorithmName, ...AlgorithmName[]];
  /** How many disks it can bring to any goal, however they are scattered. */
  readonly reach: number;
  canSolve(puzzle: Puzzle): boolean;
  /** Every shortest solution has fewer moves than this to the power of its disks. */
  readonly growth: number;
  /** Whether it looks distances up in a table for each goal, and has pegs to spare. */
  readonly searches: boolean;
  /** The puzzle must be one that it can solve. Throws if the algorithm does not apply. */
  solve(puzzle: Puzzle, algorithm?: AlgorithmName): Path;
  /** The fewest moves from the start to the goal. Null where not known. */
  distance(puzzle: Puzzle): bigint | null;
  /** Draws a start that is exactly `distance` moves from the goal. */
  startAt?(distance: bigint, goal: Position, choose: Choose): Position;
  /**
   * The next short step of the slow work that the puzzle needs first; undefined when none is left.
   * A caller that cannot wait in between may skip this: the rest is then done in one go.
   */
  preparation?(puzzle: Puzzle, starts: Starts): (() => void) | undefined;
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

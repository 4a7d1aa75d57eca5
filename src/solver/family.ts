// What a family of puzzles provides. Each has a folder beside this file, and `families.ts` picks one.
import type { AnyMove } from '../puzzle/move.js';
import type { Position } from '../puzzle/position.js';
import { PuzzleError } from '../puzzle/puzzle-error.js';
import type { AnyPuzzle } from '../puzzle/puzzle.js';
import type { Part } from './call-tree.js';
import type { AnyAlgorithmName, AnyExplanation } from './explanation.js';

/** One solution, read at any offset from 0 to its length. */
export interface Path {
  readonly algorithm: AnyAlgorithmName;
  readonly length: bigint;
  /** Whether no solution can be shorter. Absent in a family where that always holds. */
  readonly provenShortest?: boolean;
  /** `count` moves from `offset` on, or as many as there are. */
  moves(offset: bigint, count: number): AnyMove[];
  /** The same moves as pieces that recur. Absent where the algorithm works out every move. */
  readonly pieces?: (offset: bigint, count: number) => Part[];
  positionAt(offset: bigint): Position;
  /** Null at the end. */
  explain(offset: bigint): AnyExplanation | null;
}

export type Choose = <Option>(options: readonly Option[]) => Option;

/** The positions from which a puzzle is about to be solved. A grader's player may go anywhere. */
export type Starts = Position[] | 'anywhere';

export interface Family {
  /** Those that solve the puzzle. The default comes first. */
  algorithms(puzzle: AnyPuzzle): [AnyAlgorithmName, ...AnyAlgorithmName[]];
  /** How many disks it can bring to this goal, however they are scattered. */
  reach(goal: Position): number;
  canSolve(puzzle: AnyPuzzle): boolean;
  /** The puzzle must be one that it can solve. Throws if the algorithm does not apply. */
  solve(puzzle: AnyPuzzle, algorithm?: AnyAlgorithmName): Path;
  /** The fewest moves to the goal from a position, by default the start. Null where not known. */
  distance(puzzle: AnyPuzzle, position?: Position): bigint | null;
  /** For a solution that goes past the reach: where it passes through a position, if it does. */
  offsetOf?(puzzle: AnyPuzzle, position: Position): bigint | null;
  /** Draws a start that is exactly `distance` moves from the goal. */
  startAt?(distance: bigint, goal: Position, choose: Choose): Position;
  /**
   * Slow work that the family needs done once, in short steps; undefined when none is left.
   * A caller that cannot wait in between may skip this: the rest is then done in one go.
   */
  preparation?(puzzle: AnyPuzzle, starts: Starts): Iterator<void> | undefined;
}

/** For a kind of puzzle that has one algorithm. */
export function requireAlgorithm(
  only: AnyAlgorithmName,
  asked: AnyAlgorithmName | undefined,
  kind: string,
): void {
  if (asked === undefined || asked === only) return;
  throw new PuzzleError(
    'algorithm',
    `${kind} is solved by ${only}, not ${asked}. Leave algorithm out.`,
    'algorithm-not-applicable',
  );
}

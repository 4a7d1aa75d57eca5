// The package root: the solver, with no server.
import { exact } from './puzzle/count.js';
import type { Move } from './puzzle/move.js';
import type { Placement } from './puzzle/placement.js';
import type { Position } from './puzzle/position.js';
import { PuzzleError } from './puzzle/puzzle-error.js';
import { resolveGame, resolvePuzzle, type Puzzle, type PuzzleInput } from './puzzle/puzzle.js';
import { quote } from './puzzle/wording.js';
import type { AlgorithmName, Explanation } from './solver/explanation.js';
import { randomPuzzle as drawPuzzle, type RandomInput } from './solver/random.js';
import { Solution, type Hint } from './solver/solution.js';

export type { Peg } from './puzzle/peg.js';
export type { Stacks } from './puzzle/position.js';
export { PuzzleError };
export type { AlgorithmName, Explanation, Hint, Move, Placement, Position, Puzzle };

export interface SolveOptions extends PuzzleInput {
  readonly algorithm?: AlgorithmName;
}

/** A shortest solution. No list is stored, and any offset is as quick as the first. */
export interface Solved {
  readonly puzzle: Puzzle;
  readonly totalMoves: bigint;
  /** The moves from `offset` to the end, computed as they are consumed. */
  moves(offset?: bigint | number): Generator<Move, void>;
  /** Null at the end. */
  moveAt(offset: bigint | number): Move | null;
  positionAt(offset: bigint | number): Position;
  /** The algorithm's working state just before a move. Null at the end. */
  explain(offset: bigint | number): Explanation | null;
  /** The best move from a player's position. */
  hint(position: Placement): Hint;
}

const BATCH_MOVES = 1024;

/** Throws a `PuzzleError` that names the cause when the puzzle, or later an offset, is not valid. */
export function solve(options: SolveOptions): Solved {
  refuseUnknown(options, ['disks', 'from', 'to', 'algorithm']);
  const solution = new Solution(resolvePuzzle(options), options.algorithm);
  const { puzzle, totalMoves } = solution;
  return {
    puzzle,
    totalMoves,
    *moves(offset = 0n): Generator<Move, void> {
      let next = exact('offset', offset);
      do {
        yield* solution.moves(next, BATCH_MOVES);
        next += BigInt(BATCH_MOVES);
      } while (next < totalMoves);
    },
    moveAt: (offset) => solution.moveAt(exact('offset', offset)),
    positionAt: (offset) => solution.positionAt(exact('offset', offset)),
    explain: (offset) => solution.explain(exact('offset', offset)),
    hint: (position) => solution.hint(resolveGame(puzzle, position).position),
  };
}

/** A start other than the goal. The same options and seed give the same one in every release. */
export function randomPuzzle(options: RandomInput): { puzzle: Puzzle; seed: number } {
  refuseUnknown(options, ['disks', 'to', 'seed', 'distance']);
  return drawPuzzle(options);
}

/** A misspelt option would otherwise give a right answer to another question. */
function refuseUnknown<Options extends object>(
  options: Options,
  known: (keyof Options & string)[],
): void {
  const unknown = Object.keys(options).find((name) => !known.some((each) => each === name));
  if (unknown === undefined) return;
  throw new PuzzleError(
    unknown,
    `${quote(unknown)} is unknown here. The options are ${known.join(', ')}.`,
  );
}

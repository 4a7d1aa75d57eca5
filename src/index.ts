// The package root: the solver, with no server.
import { exact } from './puzzle/count.js';
import type { Move } from './puzzle/move.js';
import type { Placement } from './puzzle/placement.js';
import type { Position } from './puzzle/position.js';
import { resolveGame, resolvePuzzle, type Puzzle, type PuzzleInput } from './puzzle/puzzle.js';
import type { AlgorithmName, Explanation } from './solver/explanation.js';
import { Solution, type Hint } from './solver/solution.js';

export type { Peg } from './puzzle/peg.js';
export { PuzzleError } from './puzzle/puzzle-error.js';
export { randomPuzzle } from './solver/random.js';
export type { AlgorithmName, Explanation, Hint, Move, Position, Puzzle };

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

import type { Move } from '../puzzle/move.js';

export interface NumberedMove extends Move {
  /** The move's number, counting from 1. */
  readonly number: bigint;
}

export const RECENT_MOVES = 6;

/** The last few of `moves`, of which the first is at `offset`. */
export function lastMoves(moves: readonly Move[], offset: bigint): NumberedMove[] {
  const skipped = Math.max(0, moves.length - RECENT_MOVES);
  return moves
    .slice(skipped)
    .map((move, index) => ({ ...move, number: offset + BigInt(skipped + index + 1) }));
}

import { ALL_PEGS, pegIndex, type Peg } from './peg.js';

export interface Move {
  /** 1 is the smallest. */
  readonly disk: number;
  readonly from: Peg;
  readonly to: Peg;
}

const MOVES = new Map<number, Move>();

/**
 * Returns a shared, frozen move. There are few distinct moves, and millions of new objects would
 * bloat the heap.
 */
export function moveOf(disk: number, from: Peg, to: Peg): Move {
  const key = (disk * ALL_PEGS.length + pegIndex(from)) * ALL_PEGS.length + pegIndex(to);
  let move = MOVES.get(key);
  if (!move) {
    move = Object.freeze({ disk, from, to });
    MOVES.set(key, move);
  }
  return move;
}

export function formatMove({ disk, from, to }: Move): string {
  return `Move disk ${disk} from ${from} to ${to}`;
}

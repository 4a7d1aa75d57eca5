import { ALL_PEGS, pegIndex, type AnyPeg, type Peg } from './peg.js';

export interface Move<P extends AnyPeg = Peg> {
  /** 1 is the smallest. */
  readonly disk: number;
  readonly from: P;
  readonly to: P;
}

export type AnyMove = Move<AnyPeg>;

const MOVES = new Map<number, AnyMove>();

/** Shared, since a disk has few different moves: millions of new ones would bloat the heap. */
export function moveOf<P extends AnyPeg>(disk: number, from: P, to: P): Move<P> {
  const key = (disk * ALL_PEGS.length + pegIndex(from)) * ALL_PEGS.length + pegIndex(to);
  let move = MOVES.get(key);
  if (!move) MOVES.set(key, (move = Object.freeze({ disk, from, to })));
  return move as Move<P>;
}

export function formatMove({ disk, from, to }: AnyMove): string {
  return `Move disk ${disk} from ${from} to ${to}`;
}

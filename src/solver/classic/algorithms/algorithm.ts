import type { Move } from '../../../puzzle/move.js';
import { thirdPeg } from '../../../puzzle/peg.js';
import type { Call, Explanation } from '../../explanation.js';
import type { Plan } from '../plan.js';
import { slicesOf } from '../slice.js';
import type { Transfer } from '../transfer.js';

export interface Algorithm {
  /** `count` moves from `offset` on, or as many as there are. */
  moves(plan: Plan, offset: bigint, count: number): Move[];
  /** Null at the end of the plan. */
  explain(plan: Plan, offset: bigint): Explanation | null;
}

/** An algorithm for a transfer: moving one whole tower to another peg. */
export interface TransferAlgorithm {
  /** Adds the transfer's moves from `offset` on, until `moves` is `length` long. */
  fill(moves: Move[], length: number, transfer: Transfer, offset: bigint): void;
  explain(transfer: Transfer, offset: bigint): Explanation;
}

/** Extends a transfer algorithm to whole plans, which consist of parts of transfers. */
export function stepByStep(algorithm: TransferAlgorithm): Algorithm {
  return {
    moves(plan: Plan, offset: bigint, count: number): Move[] {
      const moves: Move[] = [];
      for (const slice of slicesOf(plan, offset, count)) {
        algorithm.fill(moves, moves.length + slice.count, slice.transfer, slice.offset);
      }
      return moves;
    },

    explain(plan: Plan, offset: bigint): Explanation | null {
      const [slice] = slicesOf(plan, offset, 1);
      return slice ? algorithm.explain(slice.transfer, slice.offset) : null;
    },
  };
}

export function toCall({ disks, from, to }: Transfer): Call {
  return { disks, from, to, spare: thirdPeg(from, to) };
}

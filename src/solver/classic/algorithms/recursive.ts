// Recursion: move k−1 disks aside, move disk k, move the k−1 back on top.
import type { Move } from '../../../puzzle/move.js';
import type { Explanation, OpenCall } from '../../explanation.js';
import { clearing, middleMove, restacking, transferLength, type Transfer } from '../transfer.js';
import { stepByStep, toCall } from './algorithm.js';

/** Adds a call's moves to `moves`, and stops descending once that is `length` long. */
function solve(call: Transfer, moves: Move[], length: number): void {
  if (call.disks === 0 || moves.length >= length) return;
  solve(clearing(call), moves, length);
  moves.push(middleMove(call));
  solve(restacking(call), moves, length);
}

/** The calls that `solve` has open at the move at `offset`, outermost first. */
export function recursionAt(transfer: Transfer, offset: bigint): OpenCall[] {
  const calls: OpenCall[] = [];
  let call = transfer;
  let skip = offset;
  for (;;) {
    const half = transferLength(call.disks - 1);
    const phase = phaseAt(skip, half);
    // `Object.assign` is much faster than a spread here on Node 20, where V8 gives each spread
    // object its own hidden class.
    calls.push(Object.assign(toCall(call), { phase }));
    if (phase === 'moving') return calls;
    if (phase === 'restacking') skip -= half + 1n;
    call = phase === 'clearing' ? clearing(call) : restacking(call);
  }
}

/** @param half The number of moves before the call's own. */
function phaseAt(offset: bigint, half: bigint): OpenCall['phase'] {
  if (offset === half) return 'moving';
  return offset < half ? 'clearing' : 'restacking';
}

export const recursive = stepByStep({
  /**
   * Resumes the recursion at `offset`: each open call, innermost first, makes its remaining moves.
   */
  fill(moves: Move[], length: number, transfer: Transfer, offset: bigint): void {
    for (const call of recursionAt(transfer, offset).reverse()) {
      if (call.phase === 'restacking') continue;
      moves.push(middleMove(call));
      solve(restacking(call), moves, length);
      if (moves.length >= length) break;
    }
    moves.length = length;
  },

  explain(transfer: Transfer, offset: bigint): Explanation {
    return { algorithm: 'recursive', calls: recursionAt(transfer, offset) };
  },
});

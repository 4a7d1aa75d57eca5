// Recursion: move k−1 disks aside, move disk k, move the k−1 back on top.
import type { Move } from '../../puzzle/move.js';
import type { Explanation, OpenCall } from '../explanation.js';
import { clearing, middleMove, restacking, transferLength, type Transfer } from '../transfer.js';
import { stepByStep, toCall } from './algorithm.js';

/**
 * Visits each call as it makes its move, after the first `skip` moves, whose subtrees are never
 * entered. When `visit` returns false the walk stops, and leaves the unfinished calls in `open`.
 */
function solve(
  call: Transfer,
  skip: bigint,
  open: Transfer[],
  visit: (call: Transfer) => boolean,
): boolean {
  const half = transferLength(call.disks - 1);
  open.push(call);
  if (skip < half && !solve(clearing(call), skip, open, visit)) return false;
  if (skip <= half && !visit(call)) return false;
  const rest = skip > half ? skip - half - 1n : 0n;
  if (call.disks > 1 && !solve(restacking(call), rest, open, visit)) return false;
  open.pop();
  return true;
}

function phaseOf(call: Transfer, callee: Transfer | undefined): OpenCall['phase'] {
  if (!callee) return 'moving';
  return callee.from === call.from ? 'clearing' : 'restacking';
}

export const recursive = stepByStep({
  fill(moves: Move[], length: number, transfer: Transfer, offset: bigint): void {
    solve(transfer, offset, [], (call) => moves.push(middleMove(call)) < length);
  },

  explain(transfer: Transfer, offset: bigint): Explanation {
    const open: Transfer[] = [];
    solve(transfer, offset, open, () => false);
    // Not a spread, which makes a new hidden class for each object on Node 20.
    const calls = open.map((call, depth) =>
      Object.assign(toCall(call), { phase: phaseOf(call, open[depth + 1]) }),
    );
    return { algorithm: 'recursive', calls };
  },
});

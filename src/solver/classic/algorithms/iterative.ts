// The in-order walk of the recursion's call tree, with an explicit stack.
import type { Move } from '../../../puzzle/move.js';
import type { Explanation } from '../../explanation.js';
import { clearing, middleMove, restacking, type Transfer } from '../transfer.js';
import { stepByStep, toCall } from './algorithm.js';
import { recursionAt } from './recursive.js';

/** The calls whose own move is still to come after `offset` moves; the next one is on top. */
function stackAt(transfer: Transfer, offset: bigint): Transfer[] {
  return recursionAt(transfer, offset).filter(({ phase }) => phase !== 'restacking');
}

export const iterative = stepByStep({
  fill(moves: Move[], length: number, transfer: Transfer, offset: bigint): void {
    const stack = stackAt(transfer, offset);
    for (let top = stack.pop(); top && moves.length < length; top = stack.pop()) {
      moves.push(middleMove(top));
      for (let call = restacking(top); call.disks > 0; call = clearing(call)) stack.push(call);
    }
  },

  explain(transfer: Transfer, offset: bigint): Explanation {
    return { algorithm: 'iterative', stack: stackAt(transfer, offset).map(toCall) };
  },
});

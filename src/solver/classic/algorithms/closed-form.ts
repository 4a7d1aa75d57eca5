// The bitwise closed form: each move follows from its number alone.
import { moveOf, type Move } from '../../../puzzle/move.js';
import { thirdPeg, type Peg } from '../../../puzzle/peg.js';
import type { Explanation } from '../../explanation.js';
import { binaryCounter, type Transfer } from '../transfer.js';
import { stepByStep } from './algorithm.js';

export function transferMove(transfer: Transfer, offset: bigint): Move {
  const m = offset + 1n;
  const from = pegNumbered(transfer, (m & (m - 1n)) % 3n);
  const to = pegNumbered(transfer, ((m | (m - 1n)) + 1n) % 3n);
  return moveOf(trailingZeros(m) + 1, from, to);
}

/** The formula carries an odd tower from peg 0 to peg 2, and an even one to peg 1. */
function pegNumbered({ disks, from, to }: Transfer, number: bigint): Peg {
  if (number === 0n) return from;
  return number === (disks % 2 === 1 ? 2n : 1n) ? to : thirdPeg(from, to);
}

function trailingZeros(value: bigint): number {
  const low = Number(BigInt.asUintN(32, value));
  return low === 0 ? 32 + trailingZeros(value >> 32n) : 31 - Math.clz32(low & -low);
}

export const closedForm = stepByStep({
  fill(moves: Move[], length: number, transfer: Transfer, offset: bigint): void {
    for (let next = offset; moves.length < length; next++) moves.push(transferMove(transfer, next));
  },

  explain(transfer: Transfer, offset: bigint): Explanation {
    return {
      algorithm: 'closed-form',
      transfer: { disks: transfer.disks, from: transfer.from, to: transfer.to },
      counter: binaryCounter(transfer, offset + 1n),
      disk: transferMove(transfer, offset).disk,
    };
  },
});

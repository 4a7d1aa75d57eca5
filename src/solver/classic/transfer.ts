import { moveOf, type Move } from '../../puzzle/move.js';
import { PEGS, thirdPeg } from '../../puzzle/peg.js';
import type { Position } from '../../puzzle/position.js';
import { MAX_DISKS } from '../../puzzle/puzzle.js';
import type { Transfer } from '../explanation.js';

export type { Transfer };

// These are computed once and shared, so that a plan allocates no bigints of its own.
const POWERS = Array.from({ length: MAX_DISKS + 1 }, (_, exponent) => 1n << BigInt(exponent));
const LENGTHS = POWERS.map((power) => power - 1n);

export function powerOfTwo(exponent: number): bigint {
  return POWERS[exponent] as bigint;
}

export function transferLength(disks: number): bigint {
  return LENGTHS[disks] as bigint;
}

/** The first half of a transfer: the smaller disks get out of the way. */
export function clearing({ disks, from, to }: Transfer): Transfer {
  return { disks: disks - 1, from, to: thirdPeg(from, to) };
}

/** The one move of a transfer's largest disk. */
export function middleMove({ disks, from, to }: Transfer): Move {
  return moveOf(disks, from, to);
}

/** The second half of a transfer: the smaller disks go back on top. */
export function restacking({ disks, from, to }: Transfer): Transfer {
  return { disks: disks - 1, from: thirdPeg(from, to), to };
}

/** A count of a transfer's moves in binary: one digit per disk, largest first. */
export function binaryCounter({ disks }: Transfer, count: bigint): string {
  return count.toString(2).padStart(disks, '0');
}

/** The sum of the three pegs' character codes. Subtracting two of them gives the third. */
const ALL_CODES = PEGS.reduce((sum, peg) => sum + peg.charCodeAt(0), 0);

/**
 * The position after `offset` moves. Each binary digit of the offset says whether that disk has
 * made its middle move.
 */
export function transferPosition(transfer: Transfer, offset: bigint): Position {
  let from = transfer.from.charCodeAt(0);
  let to = transfer.to.charCodeAt(0);
  const codes: number[] = [];
  for (const digit of binaryCounter(transfer, offset)) {
    if (digit === '0') {
      codes.push(from);
      to = ALL_CODES - from - to;
    } else {
      codes.push(to);
      from = ALL_CODES - from - to;
    }
  }
  return String.fromCharCode(...codes);
}

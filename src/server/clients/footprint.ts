// What things cost in memory, in bytes. These are estimates, rounded up from what was measured.
import type { IncomingMessage } from 'node:http';
import { towerPeg } from '../../puzzle/position.js';
import type { AnyPuzzle } from '../../puzzle/puzzle.js';

const KB = 1024;

export const CONNECTION_BYTES = 16 * KB;
export const REQUEST_BYTES = 8 * KB;

/** Room for three positions of 1,024 disks, written as stacks. */
export const MAX_HEAD_BYTES = 32 * KB;

/** A request's line and headers are kept as they came, and again as parsed. */
export function headBytes(length: number): number {
  return 3 * Math.min(length, MAX_HEAD_BYTES);
}

/** The part of a body that can have arrived and not yet have been read. */
export function uploadBytes({ headers }: IncomingMessage): number {
  const length = headers['transfer-encoding'] ? Infinity : Number(headers['content-length'] ?? 0);
  return Math.min(2 * length, 192 * KB);
}

/** A solution, or a grader: each keeps a step for every disk of a scattered start or goal. */
export function solutionBytes({ disks, from, to }: AnyPuzzle): number {
  return 64 * disks * [from, to].filter((position) => !towerPeg(position)).length;
}

/** Every classic puzzle is written from the same few cached pieces. A variant may have its own. */
export function sharesPieces({ pegs, rules }: AnyPuzzle): boolean {
  return pegs === undefined && rules === undefined;
}

/** A list that is sent in batches of about this length. */
export function downloadBytes(puzzle: AnyPuzzle, batchLength: number): number {
  return 64 * KB + solutionBytes(puzzle) + (sharesPieces(puzzle) ? 0 : batchLength);
}

// What things cost in memory, in bytes. These are estimates, rounded up from what was measured.
import type { IncomingMessage } from 'node:http';
import { towerPeg } from '../../puzzle/position.js';
import type { AnyPuzzle } from '../../puzzle/puzzle.js';
import type { Solution } from '../../solver/solution.js';

const KB = 1024;

export const CONNECTION_BYTES = 16 * KB;
export const REQUEST_BYTES = 8 * KB;

/** A buffer's own objects, which are most of the cost when it is short. */
export const CHUNK_BYTES = KB;

/** One parsed header's own objects. */
const HEADER_BYTES = 256;

/** Room for three positions of 1,024 disks, written as stacks. */
export const MAX_HEAD_BYTES = 32 * KB;
export const MAX_HEADERS = 200;

/** A request's line and headers are kept as they came, and again as parsed. */
export function headBytes(length: number): number {
  return 3 * Math.min(length, MAX_HEAD_BYTES);
}

export function requestBytes({ rawHeaders }: IncomingMessage, headLength: number): number {
  return REQUEST_BYTES + Math.max(headBytes(headLength), (rawHeaders.length / 2) * HEADER_BYTES);
}

/** The part of a body that has arrived and is not yet read, and what the reader keeps of it. */
export function uploadBytes({ headers }: IncomingMessage): number {
  const length = headers['transfer-encoding'] ? Infinity : Number(headers['content-length'] ?? 0);
  return Math.min(2 * length, 64 * KB);
}

/** A solution, or a grader: each keeps a step for every disk of a scattered start or goal. */
export function solutionBytes({ disks, from, to }: AnyPuzzle): number {
  return 64 * disks * [from, to].filter((position) => !towerPeg(position)).length;
}

/** A list that is sent in batches of about this length. */
export function downloadBytes({ puzzle, sharesPieces }: Solution, batchLength: number): number {
  return 64 * KB + solutionBytes(puzzle) + (sharesPieces ? 0 : batchLength);
}

// Estimates of the memory that each kind of work holds. They count against the `MAX_HELD_BYTES`
// settings.
import type { IncomingMessage } from 'node:http';
import { towerPeg } from '../../puzzle/position.js';
import type { Puzzle } from '../../puzzle/puzzle.js';

const KIB = 1024;

export const CONNECTION_BYTES = 16 * KIB;
export const REQUEST_BYTES = 8 * KIB;

/** A list that is sent in batches. */
export const DOWNLOAD_BYTES = 64 * KIB;

/** A request's URL and headers are held both raw and parsed. */
export function headBytes({ url = '', rawHeaders }: IncomingMessage): number {
  return 3 * rawHeaders.reduce((sum, { length }) => sum + length, url.length);
}

/** The part of a body that has arrived and is not yet read, and what the reader keeps of it. */
export function uploadBytes({ headers }: IncomingMessage): number {
  const length = headers['transfer-encoding'] ? Infinity : Number(headers['content-length'] ?? 0);
  return Math.min(4 * length, 160 * KIB);
}

/**
 * The memory of the reader's look-ahead. Most texts have under 512 distinct lines, and are not
 * charged for it.
 */
export function lookAheadBytes(records: number): number {
  return Math.max(0, records - 512) * KIB;
}

/** A solution or a grader keeps a step for every disk of a scattered start or goal. */
export function solutionBytes({ disks, from, to }: Puzzle): number {
  return 64 * disks * [from, to].filter((position) => !towerPeg(position)).length;
}

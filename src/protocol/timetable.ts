// The schedule of a run that viewers share. Each move's time follows from the URL alone, so all
// replicas agree.
import { option, worded } from '../puzzle/message.js';
import { PuzzleError } from '../puzzle/puzzle-error.js';
import type { Rate } from './limits.js';

/** The move at `offset` is due at `startAt`, in milliseconds since 1970. */
export interface Timetable {
  readonly startAt: number;
  readonly offset: bigint;
  readonly rate: number;
}

interface PacingOptions {
  readonly startAt?: number;
  readonly offset: bigint;
  readonly rate: Rate;
  readonly paused: boolean;
}

/** Returns null if there is no `startAt`. Throws if it conflicts with the other options. */
export function timetableOf({ startAt, offset, rate, paused }: PacingOptions): Timetable | null {
  if (startAt === undefined) return null;
  if (!paused && rate !== 'max') return { startAt, offset, rate };
  const other = paused ? option('paused', true) : option('rate', 'max');
  throw new PuzzleError(
    'startAt',
    worded`${option('startAt')} gives each move its time, so it cannot go with ${other}. Leave one out.`,
  );
}

export function dueTime({ startAt, offset, rate }: Timetable, move: bigint): number {
  return startAt + (Number(move - offset) * 1000) / rate;
}

/** The offset of the first move that is not due before `time`. It may be past the end. */
export function liveOffset({ startAt, offset, rate }: Timetable, time: number): bigint {
  return offset + BigInt(Math.max(0, Math.ceil(((time - startAt) * rate) / 1000)));
}

import { badValue } from './puzzle-error.js';

/** An offset or a number of moves, as a caller gives it. Text is in decimal. */
export type Count = bigint | number | string;

/** A number past 2^53 has been rounded already, so it is refused. */
export function exact(field: string, count: Count): bigint {
  const isDecimal = typeof count === 'string' && /^\d+$/.test(count);
  if (isDecimal || typeof count === 'bigint' || Number.isSafeInteger(count)) return BigInt(count);
  throw badValue(field, 'a bigint or a safe integer, or a string of digits', count);
}

/** The smaller of the two, as a number. */
export function atMost(limit: number, count: bigint): number {
  return count < limit ? Number(count) : limit;
}

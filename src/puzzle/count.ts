import { badValue } from './puzzle-error.js';

/** A caller's count as a bigint. A number past 2^53 has been rounded already, so it is refused. */
export function exact(field: string, count: bigint | number): bigint {
  if (typeof count === 'bigint' || Number.isSafeInteger(count)) return BigInt(count);
  throw badValue(field, 'a bigint or a safe integer', count);
}

/** The smaller of the two, as a number. */
export function atMost(limit: number, count: bigint): number {
  return count < limit ? Number(count) : limit;
}

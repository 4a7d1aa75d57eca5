// Parses whole numbers. Text must be plain digits, because `Number` would also accept "" and
// "0x10".
import { badValue } from './puzzle-error.js';
import { formatCount } from './wording.js';

/** An offset or a number of moves, as a caller gives it. Text is in decimal. */
export type Count = bigint | number | string;

export const DIGITS = /^\d+$/;

export function describeRange(min: number, max: number): string {
  const top = max === Number.MAX_SAFE_INTEGER ? '2^53-1' : formatCount(max);
  return `a whole number from ${min} to ${top}, in plain digits`;
}

export function numberIfDigits(value: unknown): unknown {
  return typeof value === 'string' && DIGITS.test(value) ? Number(value) : value;
}

export function checkWhole(field: string, value: unknown, min: number, max: number): number {
  if (Number.isInteger(value) && Number(value) >= min && Number(value) <= max) return Number(value);
  throw badValue(field, describeRange(min, max), value);
}

export function parseWhole(field: string, text: string, min: number, max: number): number {
  return checkWhole(field, numberIfDigits(text), min, max);
}

/**
 * Converts a count to a bigint. A number above 2^53 is refused, because it has already been
 * rounded.
 */
export function parseCount(field: string, count: Count): bigint {
  const isText = typeof count === 'string';
  if (isText ? DIGITS.test(count) : typeof count === 'bigint' || Number.isSafeInteger(count)) {
    return BigInt(count);
  }
  throw badValue(
    field,
    isText ? 'a whole number, in plain digits' : 'a bigint or a safe integer',
    count,
  );
}

/** The smaller of the two, as a number. */
export function atMost(limit: number, count: bigint): number {
  return count < limit ? Number(count) : limit;
}

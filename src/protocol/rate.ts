// Parses and checks rates. It does not use zod, so that the client and the page can share it.
import { formatCount } from '../puzzle/wording.js';
import { MAX_RATE, MIN_RATE, type Rate } from './limits.js';

/** Completes the sentence "rate must be …". */
export const EXPECTED_RATE = `a number of moves a second from ${MIN_RATE} to ${formatCount(MAX_RATE)}, or max`;

export function isRate(value: unknown): value is Rate {
  return value === 'max' || (typeof value === 'number' && value >= MIN_RATE && value <= MAX_RATE);
}

/** Parses a rate from a URL or a flag. Returns undefined if it is not valid. */
export function parseRate(text: string): Rate | undefined {
  const value = /^(?:\d*\.)?\d+$/.test(text) ? Number(text) : text;
  return isRate(value) ? value : undefined;
}

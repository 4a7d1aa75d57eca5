// What counts as a rate. Free of zod, so that the client and the page can check one as the service does.
import { formatCount } from '../puzzle/wording.js';
import { MAX_RATE, MIN_RATE, type Rate } from './limits.js';

/** Completes the sentence "rate must be …". */
export const EXPECTED_RATE = `a number of moves a second from ${MIN_RATE} to ${formatCount(MAX_RATE)}, or max`;

export function isRate(value: unknown): value is Rate {
  return value === 'max' || (typeof value === 'number' && value >= MIN_RATE && value <= MAX_RATE);
}

/** A rate as a URL or a flag writes it. Undefined when the text is none. */
export function parseRate(text: string): Rate | undefined {
  const value = /^(?:\d*\.)?\d+$/.test(text) ? Number(text) : text;
  return isRate(value) ? value : undefined;
}

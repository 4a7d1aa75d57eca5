// Decides whether and when a stream reconnects after it has lost its connection.
import { CLOSE_CODES } from '../protocol/limits.js';
import type { StreamSocket } from './connection.js';
import { HttpError, type HanoiError } from './error.js';
import type { Retries } from './retries.js';

// The WebSocket protocol's own close codes.
const MALFORMED_FRAME = 1002;
const MALFORMED_TEXT = 1007;

const FINAL_CLOSE_CODES: readonly (number | undefined)[] = [
  MALFORMED_FRAME,
  MALFORMED_TEXT,
  CLOSE_CODES.refused,
  CLOSE_CODES.binaryMessage,
  CLOSE_CODES.messageTooBig,
];

/**
 * Returns the delay before the next connection, or throws if the stream should give up.
 * @param error The error that the service sent before it closed the connection.
 */
export function reconnectDelay(
  { closeCode, cause }: StreamSocket,
  url: URL,
  retries: Retries,
  error?: HanoiError,
): number {
  const stream = `the stream at ${url.origin}${url.pathname}`;
  if (cause instanceof HttpError && !retries.isRetryable(cause)) throw cause;
  if (FINAL_CLOSE_CODES.includes(closeCode)) {
    throw error ?? new Error(`Close code ${closeCode} ended ${stream} for good.`, { cause });
  }
  if (retries.isExhausted) throw error ?? new Error(`Cannot reach ${stream}.`, { cause });
  return retries.nextDelay(error ?? cause);
}

/** A reader at 10 KB a second reads this much within the default `stallMs` of one minute. */
const BYTES_PER_STALL = 500_000;

/**
 * The longest timeout, as a multiple of `stallMs`. It covers the send buffers of the service and of
 * a proxy, which Linux grows to 4 MB each.
 */
const MAX_STALLS = 20;

/**
 * The write timeout: by default one minute for each 500 KB that may be unread, between 1 and 20
 * minutes. A slow reader's progress is not visible sooner, because the kernel accepts no more data
 * until a third of its send buffer is free.
 */
export function writeTimeoutMs(stallMs: number, unreadBytes: number): number {
  return stallMs * Math.min(Math.max(1, unreadBytes / BYTES_PER_STALL), MAX_STALLS);
}

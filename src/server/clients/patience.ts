/** At 10 KB a second, this much is read within the usual minute of `stallMs`. */
const BYTES_PER_STALL = 500_000;

/** Room for the send buffers of the service and of a proxy, which Linux grows to 4 MB each. */
const MOST_STALLS = 20;

/**
 * How long to wait for a sign of life from a reader that may have this much left to read.
 * The kernel hides its progress: a full send buffer takes no more until a third of it is free.
 */
export function patienceMs(stallMs: number, unreadBytes: number): number {
  return stallMs * Math.min(Math.max(1, unreadBytes / BYTES_PER_STALL), MOST_STALLS);
}

import { HEARTBEAT_MS } from '../protocol/limits.js';

export const TIMINGS = {
  /**
   * A connection that makes no progress for this long is dropped. One with much unread output gets
   * longer.
   */
  stallMs: 60_000,
  /** A request that has waited this long behind its client's others is refused. */
  queueMs: 15_000,
  /** The silence before a heartbeat, and the time from a pong to the next ping. */
  heartbeatMs: HEARTBEAT_MS,
  /** How long the rest of an upload is read and discarded after an early reply. */
  lingerMs: 30_000,
  /** How long a closing service still answers, so that a balancer can see `/readyz` fail. */
  noticeMs: 1000,
  /** How long requests in flight get after that. */
  graceMs: 5000,
};

export type Timings = typeof TIMINGS;

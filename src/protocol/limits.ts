// The protocol's constants. This file does not use zod, so that the client can import it without
// bundling that.
export const DEFAULT_PAGE_MOVES = 1000;
export const MAX_PAGE_MOVES = 100_000;

export const MIN_RATE = 0.01;
export const MAX_RATE = 1_000_000;

/** Moves a second. */
export type Rate = number | 'max';

/** A stream that falls behind catches up on at most this much time. */
export const MAX_LAG_MS = 1000;

export const HEARTBEAT_MS = 15_000;
export const MAX_COMMAND_BYTES = 4096;
export const MAX_COMMANDS_PER_SECOND = 200;

export const CLOSE_CODES = {
  shuttingDown: 1001,
  binaryMessage: 1003,
  refused: 1008,
  messageTooBig: 1009,
  internal: 1011,
  tryAgainLater: 1013,
} as const;

/** The most disks that the web page shows. */
export const MAX_VISUALIZER_DISKS = 64;

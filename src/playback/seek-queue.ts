import { throttle } from './throttle.js';

/** Keeps the fastest scrubbing far below the service's limit on commands. */
const SEEK_INTERVAL_MS = 40;

/**
 * Sends one seek at a time, and merges any that are requested meanwhile. The stream ignores the
 * answer to a seek once a newer one is sent, so dragging the timeline over a slow link would
 * otherwise show nothing.
 */
export class SeekQueue {
  /** Whether a seek has been asked for, and not yet sent. */
  hasWaiting = false;

  readonly #sendIfFree: () => void;
  #isInFlight = false;

  /** @param send Seeks to the newest target. */
  constructor(send: () => void) {
    this.#sendIfFree = throttle(SEEK_INTERVAL_MS, () => {
      if (!this.hasWaiting || this.#isInFlight) return;
      this.hasWaiting = false;
      this.#isInFlight = true;
      send();
    });
  }

  add(): void {
    this.hasWaiting = true;
    this.#sendIfFree();
  }

  answered(): void {
    this.#isInFlight = false;
    if (this.hasWaiting) this.#sendIfFree();
  }
}

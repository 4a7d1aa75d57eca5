import type { Timings } from '../timings.js';

interface Peer {
  heartbeat(): void;
  ping(): void;
  drop(): void;
}

/** Sends heartbeats, so that a client can detect a dead service, and pings, to detect a dead client. */
export class Liveness {
  readonly #timings: Timings;
  readonly #peer: Peer;
  #lastSent = performance.now();
  #silence: NodeJS.Timeout;
  #probe: NodeJS.Timeout;

  constructor(timings: Timings, peer: Peer) {
    this.#timings = timings;
    this.#peer = peer;
    this.#silence = setTimeout(() => this.#beatIfSilent(), timings.heartbeatMs);
    this.#probe = this.#pingLater();
  }

  /** Only notes the time, which costs less than moving a timer for every message. */
  messageSent(): void {
    this.#lastSent = performance.now();
  }

  pongReceived(): void {
    clearTimeout(this.#probe);
    this.#probe = this.#pingLater();
  }

  /** A slow reader may not have reached its ping yet. It is reading, so it gets more time. */
  backlogRead(): void {
    this.#probe.refresh();
  }

  stop(): void {
    clearTimeout(this.#silence);
    clearTimeout(this.#probe);
  }

  #beatIfSilent(): void {
    const timeLeft = (): number => this.#lastSent + this.#timings.heartbeatMs - performance.now();
    if (timeLeft() <= 0) this.#peer.heartbeat();
    this.#silence = setTimeout(() => this.#beatIfSilent(), Math.ceil(timeLeft()));
  }

  #pingLater(): NodeJS.Timeout {
    return setTimeout(() => {
      this.#peer.ping();
      this.#probe = setTimeout(() => this.#peer.drop(), this.#timings.stallMs);
    }, this.#timings.heartbeatMs);
  }
}

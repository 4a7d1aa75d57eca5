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
  readonly #silence: NodeJS.Timeout;
  #probe: NodeJS.Timeout;

  constructor(timings: Timings, peer: Peer) {
    this.#timings = timings;
    this.#peer = peer;
    this.#silence = setTimeout(() => peer.heartbeat(), timings.heartbeatMs);
    this.#probe = this.#pingLater();
  }

  messageSent(): void {
    this.#silence.refresh();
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

  #pingLater(): NodeJS.Timeout {
    return setTimeout(() => {
      this.#peer.ping();
      this.#probe = setTimeout(() => this.#peer.drop(), this.#timings.stallMs);
    }, this.#timings.heartbeatMs);
  }
}

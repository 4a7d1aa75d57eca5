import type { Timings } from '../timings.js';

interface Peer {
  heartbeat(): void;
  ping(): void;
  drop(): void;
}

/** Heartbeats show the client that the service lives; pings show the service that the client does. */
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

  /** A slow reader's ping waits behind the moves, but its reading shows that it lives. */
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

import { patienceMs } from '../clients/patience.js';
import type { Timings } from '../timings.js';

interface Peer {
  heartbeat(): void;
  ping(): void;
  bytesSent(): number;
  drop(): void;
}

/** Sends heartbeats, so that a client can detect a dead service, and pings, to detect a dead client. */
export class Liveness {
  readonly #timings: Timings;
  readonly #peer: Peer;
  #lastSent = performance.now();
  #bytesAtLastPing = 0;
  #silence: NodeJS.Timeout;
  #probe: NodeJS.Timeout;

  constructor(timings: Timings, peer: Peer) {
    this.#timings = timings;
    this.#peer = peer;
    this.#silence = setTimeout(() => this.#beatIfSilent(), timings.heartbeatMs);
    // Viewers that joined together would otherwise be pinged together, and make each other late.
    this.#probe = this.#pingAfter(
      timings.heartbeatMs - Math.floor((Math.random() * timings.heartbeatMs) / 2),
    );
  }

  /** Only notes the time, which costs less than moving a timer for every message. */
  messageSent(): void {
    this.#lastSent = performance.now();
  }

  pongReceived(): void {
    clearTimeout(this.#probe);
    this.#probe = this.#pingAfter(this.#timings.heartbeatMs);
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

  #pingAfter(ms: number): NodeJS.Timeout {
    return setTimeout(() => this.#ping(), ms);
  }

  /** The peer has answered the last ping, and has to read all that was sent since to find this one. */
  #ping(): void {
    const unreadBytes = this.#peer.bytesSent() - this.#bytesAtLastPing;
    this.#bytesAtLastPing += unreadBytes;
    this.#peer.ping();
    this.#probe = setTimeout(
      () => this.#peer.drop(),
      patienceMs(this.#timings.stallMs, unreadBytes),
    );
  }
}

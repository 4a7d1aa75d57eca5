import { patienceMs } from '../clients/patience.js';
import type { Timings } from '../timings.js';
import type { Clock } from './clock.js';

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
  readonly #clock: Clock;
  #lastSent: number;
  #bytesAtLastPing = 0;
  /** When this wait is over, a ping is sent, or the peer that has not answered one is dropped. */
  #wait: { since: number; readonly ms: number; readonly isForPong?: true };
  #alarm = 0;

  constructor(timings: Timings, peer: Peer, clock: Clock) {
    this.#timings = timings;
    this.#peer = peer;
    this.#clock = clock;
    this.#lastSent = clock.now();
    // Viewers that joined together would otherwise be pinged together, and make each other late.
    this.#wait = { since: clock.now(), ms: timings.heartbeatMs * (1 - Math.random() / 2) };
    this.#check();
  }

  /** Only notes the time, which costs less than moving an alarm for every message. */
  messageSent(): void {
    this.#lastSent = this.#clock.now();
  }

  pongReceived(): void {
    this.#wait = { since: this.#clock.now(), ms: this.#timings.heartbeatMs };
  }

  /** A slow reader may not have reached its ping yet. It is reading, so it gets more time. */
  backlogRead(): void {
    this.#wait.since = this.#clock.now();
  }

  stop(): void {
    this.#clock.cancelAlarm(this.#alarm, this.#check);
  }

  readonly #check = (): void => {
    const [now, { heartbeatMs }] = [this.#clock.now(), this.#timings];
    if (now >= this.#wait.since + this.#wait.ms) {
      if (this.#wait.isForPong) return this.#peer.drop();
      this.#ping(now);
    }
    if (now >= this.#lastSent + heartbeatMs) this.#peer.heartbeat();
    const next = Math.min(this.#lastSent + heartbeatMs, this.#wait.since + this.#wait.ms);
    this.#alarm = this.#clock.setAlarm(next, this.#check);
  };

  /** The peer has answered the last ping, and has to read all that was sent since to find this one. */
  #ping(now: number): void {
    const unreadBytes = this.#peer.bytesSent() - this.#bytesAtLastPing;
    this.#bytesAtLastPing += unreadBytes;
    this.#peer.ping();
    this.#wait = {
      since: now,
      ms: patienceMs(this.#timings.stallMs, unreadBytes),
      isForPong: true,
    };
  }
}

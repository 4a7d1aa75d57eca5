import { patienceMs } from '../clients/patience.js';
import type { Timings } from '../timings.js';
import type { Clock } from './clock.js';

/** A connection that has pings, as a WebSocket does. */
export interface Pinger {
  ping(): void;
  bytesSent(): number;
  drop(): void;
}

/** Sends heartbeats, so that a client can detect a dead service, and pings, to detect a dead client. */
export class Liveness {
  readonly #timings: Timings;
  readonly #clock: Clock;
  readonly #sendHeartbeat: () => void;
  #pinger: Pinger | undefined;
  #lastSent = 0;
  #bytesAtLastPing = 0;
  /** When this wait is over, a ping is sent, or the peer that has not answered one is dropped. */
  #wait: { since: number; readonly ms: number; readonly isForPong?: true } = { since: 0, ms: 0 };
  #alarm = 0;

  constructor(timings: Timings, clock: Clock, sendHeartbeat: () => void) {
    this.#timings = timings;
    this.#clock = clock;
    this.#sendHeartbeat = sendHeartbeat;
  }

  start(pinger?: Pinger): void {
    this.#pinger = pinger;
    this.#lastSent = this.#clock.now();
    // Viewers that joined together would otherwise be pinged together, and make each other late.
    const firstPingMs = this.#timings.heartbeatMs * (1 - Math.random() / 2);
    this.#wait = { since: this.#lastSent, ms: pinger ? firstPingMs : Infinity };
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
    const now = this.#clock.now();
    const { heartbeatMs } = this.#timings;
    if (this.#pinger && now >= this.#wait.since + this.#wait.ms) {
      if (this.#wait.isForPong) return this.#pinger.drop();
      this.#ping(this.#pinger, now);
    }
    if (now >= this.#lastSent + heartbeatMs) this.#sendHeartbeat();
    const next = Math.min(this.#lastSent + heartbeatMs, this.#wait.since + this.#wait.ms);
    this.#alarm = this.#clock.setAlarm(next, this.#check);
  };

  /** The peer has answered the last ping, and has to read all that was sent since to find this one. */
  #ping(pinger: Pinger, now: number): void {
    const unreadBytes = pinger.bytesSent() - this.#bytesAtLastPing;
    this.#bytesAtLastPing += unreadBytes;
    pinger.ping();
    this.#wait = {
      since: now,
      ms: patienceMs(this.#timings.stallMs, unreadBytes),
      isForPong: true,
    };
  }
}

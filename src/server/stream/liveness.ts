import { writeTimeoutMs } from '../admission/write-timeout.js';
import type { Timings } from '../timings.js';
import type { Clock } from './clock.js';

/** A connection that supports pings, as a WebSocket does. */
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
  /** The current wait. When it ends, a ping is sent or, if a pong was due, the peer is dropped. */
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
    // The first ping is at a random time, so that viewers who joined together are not all pinged at
    // once.
    const firstPingMs = this.#timings.heartbeatMs * (1 - Math.random() / 2);
    this.#wait = { since: this.#lastSent, ms: pinger ? firstPingMs : Infinity };
    this.#check();
  }

  /** Records only the time, which costs less than moving the alarm for every message. */
  messageSent(): void {
    this.#lastSent = this.#clock.now();
  }

  pongReceived(): void {
    this.#wait = { since: this.#clock.now(), ms: this.#timings.heartbeatMs };
  }

  /**
   * Restarts the wait when a slow reader makes progress, because it may not have reached its ping
   * yet.
   */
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

  /**
   * Sends a ping. The timeout grows with the bytes sent since the last one, which the peer must
   * read first.
   */
  #ping(pinger: Pinger, now: number): void {
    const unreadBytes = pinger.bytesSent() - this.#bytesAtLastPing;
    this.#bytesAtLastPing += unreadBytes;
    pinger.ping();
    this.#wait = {
      since: now,
      ms: writeTimeoutMs(this.#timings.stallMs, unreadBytes),
      isForPong: true,
    };
  }
}

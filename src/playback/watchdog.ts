import type { LiveEvent } from '../client/stream.js';
import { Alarm } from '../client/timer.js';
import type { PlaybackState } from './playback.js';
import { intervalMs } from './speed.js';

/** How late the service may be before the user is told. */
const TIMEOUT_MS = 3000;

interface Watched extends PlaybackState {
  readonly boardOffset: bigint;
  readonly isAwaitingStart: boolean;
  readonly msUntilStart: number;
}

/** Notices a silent service within seconds. The stream itself gives up only after two heartbeats. */
export class Watchdog {
  readonly #playback: Watched;
  readonly #onSilence: () => void;
  readonly #alarm = new Alarm();
  /**
   * What should arrive next. A `state` answers a connection or a command at once, and moves come at
   * the playback's rate.
   */
  #expecting: 'state' | 'moves' | 'nothing' = 'state';

  /**
   * The timeout doubles each time it expires, so that a slow connection gets the time that it
   * needs.
   */
  #timeoutMs = TIMEOUT_MS;

  constructor(playback: Watched, onSilence: () => void) {
    this.#playback = playback;
    this.#onSilence = onSilence;
  }

  /** Restarts the timeout. */
  restart(): void {
    const { offset, boardOffset, paused, rate, isAwaitingStart, msUntilStart } = this.#playback;
    this.#alarm.clear();
    if (this.#expecting === 'nothing') return;
    const isDueNow = this.#expecting === 'state' || offset !== boardOffset;
    const untilMove = isAwaitingStart ? msUntilStart : intervalMs(rate);
    // If the start time seems to have passed, this device's clock is wrong, and no timeout is set.
    const expectsMove = !paused && untilMove >= 0;
    if (isDueNow) this.#alarm.set(this.#timeoutMs, () => this.#ring());
    else if (expectsMove) this.#alarm.set(this.#timeoutMs + untilMove, () => this.#ring());
  }

  /** Starts the timeout for an answer. Further commands do not extend it. */
  commandSent(): void {
    if (this.#expecting !== 'moves') return;
    this.#expecting = 'state';
    this.restart();
  }

  received({ type }: LiveEvent): void {
    if (type !== 'disconnected') this.#timeoutMs = TIMEOUT_MS;
    if (type === 'state' && this.#expecting === 'state') this.#expecting = 'moves';
    this.restart();
  }

  close(): void {
    this.#expecting = 'nothing';
    this.#alarm.clear();
  }

  #ring(): void {
    this.#timeoutMs *= 2;
    this.#expecting = 'state';
    this.restart();
    this.#onSilence();
  }
}

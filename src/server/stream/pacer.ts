import { MAX_LAG_MS, type Rate } from '../../protocol/limits.js';

/** Moves that are due closer together than this are sent in one batch. */
const BATCH_GAP_MS = 10;

/** Says when moves are due. It counts from a schedule, so late timers do not add up to drift. */
export class Pacer {
  #rate: Rate;
  #nextDue: number;
  #lastSent = -Infinity;
  #heldSince: number | null = null;

  constructor(rate: Rate, now: number) {
    this.#rate = rate;
    this.#nextDue = now;
  }

  get rate(): Rate {
    return this.#rate;
  }

  get #interval(): number {
    return this.#rate === 'max' ? 0 : 1000 / this.#rate;
  }

  setRate(rate: Rate, now: number): void {
    this.#rate = rate;
    this.#nextDue = Math.max(now, this.#lastSent + this.#interval);
  }

  /** Makes the next move due at once. */
  restart(now: number): void {
    this.#nextDue = now;
    this.#lastSent = -Infinity;
  }

  setNextDue(time: number): void {
    this.#nextDue = time;
    this.#heldSince = null;
  }

  /**
   * Pauses the schedule. The moves that would have been due before `release` are delayed, not sent
   * in a burst.
   */
  hold(now: number): void {
    this.#heldSince ??= now;
  }

  release(now: number): void {
    if (this.#heldSince === null) return;
    this.#nextDue += Math.max(0, now - Math.max(this.#heldSince, this.#nextDue));
    this.#heldSince = null;
  }

  /** The time until a batch of at most `room` moves is worth sending. */
  wait(room: number, now: number): number {
    const whenFull = this.#nextDue + (room - 1) * this.#interval;
    return Math.max(this.#nextDue, Math.min(whenFull, this.#lastSent + BATCH_GAP_MS)) - now;
  }

  due(now: number): number {
    if (this.#rate === 'max') return Infinity;
    return Math.max(0, Math.floor((now - this.#oldestOwed(now)) / this.#interval) + 1);
  }

  sent(count: number, now: number): void {
    this.#nextDue = this.#oldestOwed(now) + count * this.#interval;
    this.#lastSent = now;
  }

  #oldestOwed(now: number): number {
    return Math.max(this.#nextDue, now - MAX_LAG_MS);
  }
}

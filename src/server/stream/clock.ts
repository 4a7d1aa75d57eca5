import type { Client } from '../admission/client.js';

export interface Clock {
  /** The monotonic time, in milliseconds. */
  now(): number;
  /** The time of day, in milliseconds since 1970. Unlike `now`, it may be set back or forward. */
  date(): number;
  /** Runs a task at that time, or soon after. Returns a handle for `cancelAlarm`. */
  setAlarm(time: number, task: () => void): number;
  cancelAlarm(alarm: number, task: () => void): void;
  /** Queues a task that sends about this many moves, to run in the client's turn. */
  inTurn(moves: number, task: () => void): void;
}

/** A batch of up to this many moves does not wait behind its client's downloads. */
const FEW_MOVES = 64;

/**
 * Alarms within this interval share a timer, because a timer for each move would cost more than
 * sending it.
 */
const TICK_MS = 16;
/**
 * The finer interval for alarms that are due soon, so that up to 100 moves a second still arrive
 * one by one.
 */
const FINE_TICK_MS = 4;

const ticks = new Map<number, { tasks: Set<() => void>; timer: NodeJS.Timeout }>();

/** The real clock. It queues tasks in one client's lanes. */
export class ClientClock implements Clock {
  readonly #lanes: Client['lanes'];

  constructor(client: Client) {
    this.#lanes = client.lanes;
  }

  now(): number {
    return performance.now();
  }

  date(): number {
    return Date.now();
  }

  setAlarm(time: number, task: () => void): number {
    const now = performance.now();
    const tickMs = time - now > 2 * TICK_MS ? TICK_MS : FINE_TICK_MS;
    const alarm = Math.ceil(time / tickMs) * tickMs;
    let tick = ticks.get(alarm);
    if (!tick) {
      const timer = setTimeout(ring, Math.ceil(alarm - now), alarm);
      tick = { tasks: new Set(), timer };
      ticks.set(alarm, tick);
    }
    tick.tasks.add(task);
    return alarm;
  }

  cancelAlarm(alarm: number, task: () => void): void {
    const tick = ticks.get(alarm);
    if (!tick?.tasks.delete(task) || tick.tasks.size > 0) return;
    clearTimeout(tick.timer);
    ticks.delete(alarm);
  }

  inTurn(moves: number, task: () => void): void {
    (moves > FEW_MOVES ? this.#lanes.largeTransfers : this.#lanes.pacedMoves).add(task);
  }
}

function ring(alarm: number): void {
  const tick = ticks.get(alarm);
  ticks.delete(alarm);
  for (const task of tick?.tasks ?? []) task();
}

import { bulkWork, lightWork } from '../work/lanes.js';

export interface Clock {
  /** In milliseconds. */
  now(): number;
  /** Returns a function that cancels the task. */
  after(ms: number, task: () => void): () => void;
  /** Runs a task that sends about this many moves, when its turn comes. */
  inTurn(moves: number, task: () => void): void;
}

const LIGHT_MOVES = 64;

export const systemClock: Clock = {
  now(): number {
    return performance.now();
  },

  after(ms: number, task: () => void): () => void {
    const timer = setTimeout(task, Math.ceil(ms));
    return () => clearTimeout(timer);
  },

  inTurn(moves: number, task: () => void): void {
    (moves > LIGHT_MOVES ? bulkWork : lightWork).add(task);
  },
};

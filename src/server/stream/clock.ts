import type { Client } from '../clients/client.js';

export interface Clock {
  /** In milliseconds. */
  now(): number;
  /** Returns a function that cancels the task. */
  after(ms: number, task: () => void): () => void;
  /** Runs a task that sends about this many moves, when its turn comes. */
  inTurn(moves: number, task: () => void): void;
}

/** A batch of up to this many moves does not wait behind its client's downloads. */
const FEW_MOVES = 64;

/** Real time, and turns in one client's lanes. */
export class ClientClock implements Clock {
  readonly #client: Client;

  constructor(client: Client) {
    this.#client = client;
  }

  now(): number {
    return performance.now();
  }

  after(ms: number, task: () => void): () => void {
    const timer = setTimeout(task, Math.ceil(ms));
    return () => clearTimeout(timer);
  }

  inTurn(moves: number, task: () => void): void {
    this.#client.lanes[moves > FEW_MOVES ? 'largeTransfers' : 'smallMessages'].add(task);
  }
}

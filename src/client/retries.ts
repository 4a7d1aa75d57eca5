import { badValue } from '../puzzle/puzzle-error.js';
import { HanoiError, HttpError } from './error.js';
import { sleep } from './timer.js';

const DEFAULT_RETRIES = 20;
const FIRST_DELAY_MS = 100;
const LONGEST_DELAY_MS = 5000;

/** Whether and when to try again, for a stream and for pages alike. */
export class Retries {
  readonly #most: number;
  /** In a row. */
  #failures = 0;
  #hasSucceeded = false;

  constructor(most = DEFAULT_RETRIES) {
    if (!(most >= 0)) throw badValue('retries', '0 or more', most);
    this.#most = most;
  }

  get isSpent(): boolean {
    return this.#failures >= this.#most;
  }

  succeeded(): void {
    this.#failures = 0;
    this.#hasSucceeded = true;
  }

  mayPass(error: Error): boolean {
    if (!(error instanceof HanoiError || error instanceof HttpError)) {
      // This is how `fetch` reports a failure of the network. The class may be another realm's.
      return error.name === 'TypeError';
    }
    // Some gateways drop a route while no replica is up, or pass half a reply on as a whole one.
    if (error.status === 404 || error.status === 200) return this.#hasSucceeded;
    return error.status === 408 || error.status === 429 || error.status >= 500;
  }

  /** Doubles with each failure, with jitter so that one replica's clients do not return together. */
  nextDelay(error?: Error): number {
    const ceiling = Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** this.#failures++);
    return Math.round(ceiling * (0.5 + Math.random() / 2)) + (retryAfterOf(error) ?? 0) * 1000;
  }

  async keepTrying<Reply>(request: () => Promise<Reply>, signal?: AbortSignal): Promise<Reply> {
    for (;;) {
      try {
        const reply = await request();
        this.succeeded();
        return reply;
      } catch (error) {
        signal?.throwIfAborted();
        if (this.isSpent || !this.mayPass(error as Error)) throw error;
        await sleep(this.nextDelay(error as Error), signal);
      }
    }
  }
}

function retryAfterOf(error?: Error): number | undefined {
  if (error instanceof HanoiError) return error.problem.retryAfter;
  return error instanceof HttpError ? error.retryAfter : undefined;
}

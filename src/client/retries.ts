import { badValue } from '../puzzle/puzzle-error.js';
import { HanoiError, HttpError } from './error.js';
import { sleep } from './timer.js';

const DEFAULT_RETRIES = 20;
const FIRST_DELAY_MS = 100;
const LONGEST_DELAY_MS = 5000;

/** The retry policy that streams and pages share. */
export class Retries {
  readonly #max: number;
  /** The number of failures in a row. */
  #failures = 0;
  #hasSucceeded = false;

  constructor(max = DEFAULT_RETRIES) {
    if (!(max >= 0)) throw badValue('retries', '0 or more', max);
    this.#max = max;
  }

  get isExhausted(): boolean {
    return this.#failures >= this.#max;
  }

  succeeded(): void {
    this.#failures = 0;
    this.#hasSucceeded = true;
  }

  isRetryable(error: Error): boolean {
    if (!(error instanceof HanoiError || error instanceof HttpError)) {
      // `fetch` reports a network failure as a TypeError. `instanceof` would miss one from another
      // realm.
      return error.name === 'TypeError';
    }
    // Some gateways answer 404 while no replica is up, or pass on half a reply with status 200.
    if (error.status === 404 || error.status === 200) return this.#hasSucceeded;
    return error.status === 408 || error.status === 429 || error.status >= 500;
  }

  /**
   * The delay doubles with each failure. It has jitter, so that clients do not all return at once.
   */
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
        if (this.isExhausted || !this.isRetryable(error as Error)) throw error;
        await sleep(this.nextDelay(error as Error), signal);
      }
    }
  }
}

function retryAfterOf(error?: Error): number | undefined {
  if (error instanceof HanoiError) return error.problem.retryAfter;
  return error instanceof HttpError ? error.retryAfter : undefined;
}

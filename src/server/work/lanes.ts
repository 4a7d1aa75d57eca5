// All long work is cut into tasks that queue here. The budget is shared, so however many
// downloads and streams are running, a new request waits for a few milliseconds of them.
const TURN_MS = 5;

export class TurnQueue {
  readonly #mostTasksPerTurn: number;
  readonly #tasks: (() => void)[] = [];
  #isScheduled = false;

  constructor(mostTasksPerTurn: number) {
    this.#mostTasksPerTurn = mostTasksPerTurn;
  }

  /** Runs a task, which must not throw, after those already waiting. */
  add(task: () => void): void {
    this.#tasks.push(task);
    this.#schedule();
  }

  run<Result>(task: () => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.add(() => {
        try {
          resolve(task());
        } catch (error) {
          reject(error);
        }
      });
    });
  }

  #schedule(): void {
    if (this.#isScheduled || this.#tasks.length === 0) return;
    this.#isScheduled = true;
    setImmediate(() => this.#takeTurn());
  }

  #takeTurn(): void {
    const deadline = performance.now() + TURN_MS;
    let done = 0;
    for (const task of this.#tasks) {
      task();
      if (++done === this.#mostTasksPerTurn || performance.now() >= deadline) break;
    }
    this.#tasks.splice(0, done);
    this.#isScheduled = false;
    this.#schedule();
  }
}

/** Large batches. Capped by count too: a download's write follows its task, out of the timing. */
export const bulkWork = new TurnQueue(16);

/** A few moves for a paced stream, which must not wait behind the bulk. */
export const lightWork = new TurnQueue(Infinity);

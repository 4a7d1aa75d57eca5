// A round-robin scheduler. All work for clients is split into tasks, which wait in queues called
// lanes. Each lane with work gets equal time, however many tasks it holds.

/** How long tasks run before the event loop gets to its sockets and timers again. */
const TURN_MS = 5;

/** The time that a lane is given in each round. */
const SHARE_MS = 1;

/** While connections wait to be accepted, the next turn is put off for up to this long. */
const ACCEPT_MS = 25;

/** The lanes that have tasks, in the order in which they are served. */
const round: Lane[] = [];
let isTurnArranged = false;
let hasAccepted = false;
let pauseEnd = 0;

export class Lane {
  readonly #tasks: { readonly run: () => void; readonly addedAt: number }[] = [];
  #isInRound = false;
  /**
   * The time left in this round. It is negative after a long task, and the lane then skips rounds
   * until that is repaid.
   */
  #creditMs = 0;

  /** @param isSynchronous Its tasks use no promises, so they can be timed without an `await`. */
  constructor(readonly isSynchronous = false) {}

  /** When the task that has waited longest was added. */
  get waitingSince(): number {
    return this.#tasks[0]?.addedAt ?? Infinity;
  }

  /** Runs a task, which must not throw, after those already in this lane. */
  add(task: () => void): void {
    this.#tasks.push({ run: task, addedAt: performance.now() });
    if (this.#isInRound) return;
    this.#isInRound = true;
    round.push(this);
    if (!isTurnArranged) arrangeTurn();
  }

  run<Result>(task: () => Result | Promise<Result>): Promise<Result> {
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

  /** Runs tasks for one round's share of time, and then queues the lane again if any are left. */
  async takeShare(): Promise<void> {
    this.#creditMs = Math.min(this.#creditMs, 0) + SHARE_MS;
    const end = performance.now() + this.#creditMs;
    while (this.#creditMs > 0 && this.#tasks.length > 0) {
      this.#tasks.shift()?.run();
      // Waiting a tick makes the task's promise callbacks, such as an async handler, count as its
      // time too.
      if (!this.isSynchronous) await new Promise((resolve) => process.nextTick(resolve));
      this.#creditMs = end - performance.now();
    }
    this.#isInRound = this.#tasks.length > 0;
    if (this.#isInRound) round.push(this);
  }
}

export function longestWaitMs(): number {
  const now = performance.now();
  return now - round.reduce((since, lane) => Math.min(since, lane.waitingSince), now);
}

/**
 * Node accepts one connection each time round its event loop. With a full turn in between, a new
 * client would wait seconds behind a few hundred others, so turns are put off while any arrive.
 */
export function noteAccepted(): void {
  hasAccepted = true;
}

function arrangeTurn(): void {
  isTurnArranged = true;
  setImmediate(() => {
    const shouldPause = hasAccepted && performance.now() < pauseEnd;
    hasAccepted = false;
    if (shouldPause) arrangeTurn();
    else void takeTurn();
  });
}

async function takeTurn(): Promise<void> {
  const end = performance.now() + TURN_MS;
  while (round.length > 0 && performance.now() < end) await round.shift()?.takeShare();
  pauseEnd = performance.now() + ACCEPT_MS;
  isTurnArranged = false;
  if (round.length > 0) arrangeTurn();
}

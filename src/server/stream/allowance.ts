/** Allows so many events in each second. */
export class Allowance {
  readonly #perSecond: number;
  #secondStart = -Infinity;
  #used = 0;

  constructor(perSecond: number) {
    this.#perSecond = perSecond;
  }

  /** Counts an event. False when it is one too many. */
  take(): boolean {
    const now = performance.now();
    if (now - this.#secondStart >= 1000) [this.#secondStart, this.#used] = [now, 0];
    return ++this.#used <= this.#perSecond;
  }
}

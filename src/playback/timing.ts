/** Runs `action` at once, then at most once an interval. The last call is never lost. */
export function throttle(intervalMs: number, action: () => void): () => void {
  let isTooSoon = false;
  let isCallWaiting = false;

  return function request(): void {
    isCallWaiting = isTooSoon;
    if (isTooSoon) return;
    isTooSoon = true;
    setTimeout(() => {
      isTooSoon = false;
      if (isCallWaiting) request();
    }, intervalMs);
    action();
  };
}

export function delay(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** How long an answer may take before a person is told that it is late. */
export const PATIENCE_MS = 3000;

/** A timer with one deadline: setting it again replaces the last. */
export class Alarm {
  #timer: ReturnType<typeof setTimeout> | undefined;

  get isSet(): boolean {
    return this.#timer !== undefined;
  }

  set(ms: number, action: () => void): void {
    this.clear();
    this.#timer = setTimeout(() => {
      this.clear();
      action();
    }, ms);
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}

/** About 25 days. `setTimeout` treats any longer delay as 1 ms. */
const LONGEST_MS = 2 ** 31 - 1;

/** A timer with one deadline: setting it again replaces the last. */
export class Alarm {
  #timer: ReturnType<typeof setTimeout> | undefined;

  set(ms: number, action: () => void): void {
    this.clear();
    this.#timer = setTimeout(action, Math.min(ms, LONGEST_MS));
  }

  clear(): void {
    clearTimeout(this.#timer);
  }
}

/** Ends early when the signal aborts. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const alarm = new Alarm();
    alarm.set(signal?.aborted ? 0 : ms, finish);
    signal?.addEventListener('abort', finish);
    function finish(): void {
      alarm.clear();
      signal?.removeEventListener('abort', finish);
      resolve();
    }
  });
}

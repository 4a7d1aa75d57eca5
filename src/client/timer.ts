/** About 25 days. `setTimeout` takes any longer delay for 1 ms. */
const LONGEST_MS = 2 ** 31 - 1;

export function startTimer(action: () => void, ms: number): ReturnType<typeof setTimeout> {
  return setTimeout(action, Math.min(ms, LONGEST_MS));
}

/** Ends early when the signal aborts. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = startTimer(finish, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', finish);
    function finish(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', finish);
      resolve();
    }
  });
}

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

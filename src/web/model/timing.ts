/** Runs `action` at once, then at most once an interval. The last call is never lost. */
export function throttle(intervalMs: number, action: () => void): () => void {
  let isCooling = false;
  let isOwed = false;

  return function request(): void {
    isOwed = isCooling;
    if (isCooling) return;
    isCooling = true;
    setTimeout(() => {
      isCooling = false;
      if (isOwed) request();
    }, intervalMs);
    action();
  };
}

export function delay(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

// Slow work is written as a generator that yields about once a millisecond. The service and the
// page do other things between its steps. Calling `return` on the generator cancels the work.
export type Steps<Result> = Generator<void, Result, void>;

/** Takes all the steps at once, for a caller that may block. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Wraps a known result as `Steps`. */
// oxlint-disable-next-line require-yield
export function* done<Result>(result: Result): Steps<Result> {
  return result;
}

import { sleep } from '../client/timer.js';
import type { Steps } from '../solver/steps.js';

/** The browser gets to draw after this much work. */
const SLICE_MS = 20;

/**
 * Runs the steps in short slices, so that the screen stays responsive. Resolves to null if the
 * signal aborts.
 */
export async function runInSlices<Result>(
  steps: Steps<Result>,
  signal: AbortSignal,
): Promise<Result | null> {
  let sliceEnd = performance.now() + SLICE_MS;
  while (!signal.aborted) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < sliceEnd) continue;
    await sleep(0);
    sliceEnd = performance.now() + SLICE_MS;
  }
  steps.return(undefined as never);
  return null;
}

import { sleep } from '../client/timer.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { familyOf } from '../solver/families.js';

/** The screen is drawn after this much work. */
const TURN_MS = 20;

/** Does in turns the slow work that a puzzle needs first. False if it has no solution in reach. */
export async function prepareToSolve(puzzle: Puzzle, signal: AbortSignal): Promise<boolean> {
  const family = familyOf(puzzle);
  let turnEnd = 0;
  while (!signal.aborted) {
    const step = family.preparation?.(puzzle, [puzzle.from]);
    if (!step) return family.canSolve(puzzle);
    step();
    if (performance.now() < turnEnd) continue;
    await sleep(0);
    turnEnd = performance.now() + TURN_MS;
  }
  return false;
}

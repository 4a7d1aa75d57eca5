import { sleep } from '../client/timer.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { familyOf } from '../solver/families.js';
import type { Starts } from '../solver/family.js';

/** The screen is drawn after this much work. */
const TURN_MS = 20;

/** Does in turns the slow work that a puzzle needs first, or as much as it can until the signal aborts. */
export async function prepareInTurns(
  puzzle: Puzzle,
  starts: Starts,
  signal: AbortSignal,
): Promise<void> {
  const family = familyOf(puzzle);
  let turnEnd = 0;
  for (let step; !signal.aborted && (step = family.preparation?.(puzzle, starts));) {
    step();
    if (performance.now() < turnEnd) continue;
    await sleep(0);
    turnEnd = performance.now() + TURN_MS;
  }
}

// Whether a puzzle's solution is as long as was asked for.
import type { Puzzle } from '../puzzle/puzzle.js';
import { familyOf } from '../solver/families.js';
import { solveNow } from '../solver/solution.js';
import { finish } from '../solver/steps.js';
import type { TaskRequest } from './request.js';

/** Every shortest solution has fewer moves than this. */
export function lengthLimit(disks: number, { family }: TaskRequest): bigint {
  return BigInt(family.growth) ** BigInt(disks);
}

/** In a search each goal needs a table. Backwards, the start's table serves for every goal. */
export function isMeasuredBackwards({ to, family }: TaskRequest): boolean {
  return !to && family.searches;
}

/**
 * For puzzles in which only the smallest `moving` disks move. The largest of those settle most of
 * the length, so a puzzle that is far off rules out all that have them in the same places.
 */
export function lengthTest(request: TaskRequest, moving: number): (puzzle: Puzzle) => boolean {
  const { moves } = request;
  if (!moves) return () => true;
  const lengthOf = measureFor(request);
  // So few have only some thousands of placings, which soon recur.
  const large = Math.min(moving, (request.from ?? request.to) ? 7 : 4);
  // The most that it can take to put the small disks otherwise, at the start and at the goal.
  const slack = 2n * lengthLimit(moving - large, request);
  const ruledOut = new Set<string>();

  return (puzzle) => {
    const first = puzzle.disks - moving;
    const placing = puzzle.from.slice(first, first + large) + puzzle.to.slice(first, first + large);
    if (ruledOut.has(placing)) return false;
    const length = lengthOf(puzzle);
    if (length + slack < moves.least || length - slack > moves.most) ruledOut.add(placing);
    return length >= moves.least && length <= moves.most;
  };
}

/** Gives the length of a puzzle's solution. */
function measureFor(request: TaskRequest): (puzzle: Puzzle) => bigint {
  const { pegs, moves } = request.rules;
  if (isMeasuredBackwards(request)) {
    const reversed = moves.map(([from, to]) => `${to}${from}`).join();
    const family = familyOf({ pegs: pegs.length, rules: reversed });
    return (puzzle) =>
      finish(family.distance({ ...puzzle, from: puzzle.to, to: puzzle.from })) as bigint;
  }
  const { family } = request;
  return (puzzle) => finish(family.distance(puzzle)) ?? solveNow(puzzle).totalMoves;
}

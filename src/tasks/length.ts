// Tests whether a puzzle's solution has the requested length.
import type { Puzzle } from '../puzzle/puzzle.js';
import { familyOf } from '../solver/families.js';
import { solveNow } from '../solver/solution.js';
import { finish } from '../solver/steps.js';
import type { TaskRequest } from './request.js';

/** Every shortest solution has fewer moves than this. */
export function lengthLimit(disks: number, { family }: TaskRequest): bigint {
  return BigInt(family.growth) ** BigInt(disks);
}

/**
 * Whether lengths are measured from the goal back to the start. One table for the start then serves
 * every random goal.
 */
export function isMeasuredBackwards({ to, family }: TaskRequest): boolean {
  return !to && family.searches;
}

/**
 * Returns the test, for puzzles in which only the smallest `moving` disks move. The largest of
 * those decide most of the length, so one puzzle that is far out of range rules out all that share
 * their pegs.
 */
export function lengthTest(request: TaskRequest, moving: number): (puzzle: Puzzle) => boolean {
  const { moves } = request;
  if (!moves) return () => true;
  const lengthOf = measureFor(request);
  // The number of disks that count as large. They have only a few thousand arrangements, which soon
  // recur.
  const large = Math.min(moving, (request.from ?? request.to) ? 7 : 4);
  // The most that the small disks can add to the length, or take from it.
  const slack = 2n * lengthLimit(moving - large, request);
  const ruledOut = new Set<string>();

  return (puzzle) => {
    const first = puzzle.disks - moving;
    const placing = puzzle.from.slice(first, first + large) + puzzle.to.slice(first, first + large);
    if (ruledOut.has(placing)) return false;
    const length = lengthOf(puzzle);
    if (length + slack < moves.min || length - slack > moves.max) ruledOut.add(placing);
    return length >= moves.min && length <= moves.max;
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

// Whether a puzzle's solution is as long as was asked for.
import type { AnyPuzzle } from '../puzzle/puzzle.js';
import { CLASSIC, MIN_PEGS, variantOf, type Rules } from '../puzzle/rules.js';
import { familyOf } from '../solver/families.js';
import type { TaskRequest } from './request.js';

/** Every shortest solution has fewer moves than this: 2^n if classic, or else the positions. */
export function lengthLimit(disks: number, rules: Rules): bigint {
  return BigInt(rules === CLASSIC ? 2 : rules.pegs.length) ** BigInt(disks);
}

/** On more pegs each goal needs a table. Backwards, the start's table serves for every goal. */
export function isMeasuredBackwards({ to, rules }: TaskRequest): boolean {
  return !to && rules.pegs.length > MIN_PEGS;
}

/**
 * For puzzles in which only the smallest `moving` disks move. The largest of those settle most of
 * the length, so a puzzle that is far off rules out all that have them in the same places.
 */
export function lengthTest(request: TaskRequest, moving: number): (puzzle: AnyPuzzle) => boolean {
  const { moves, rules } = request;
  if (!moves) return () => true;
  const lengthOf = measureFor(request);
  // So few have only some thousands of placings, which soon recur.
  const large = Math.min(moving, (request.from ?? request.to) ? 7 : 4);
  // The most that it can take to put the small disks otherwise, at the start and at the goal.
  const slack = 2n * lengthLimit(moving - large, rules);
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
function measureFor(request: TaskRequest): (puzzle: AnyPuzzle) => bigint {
  const { pegs, moves } = request.rules;
  if (isMeasuredBackwards(request)) {
    const reversed = moves.map(([from, to]) => `${to}${from}`).join();
    const family = familyOf({ pegs: pegs.length, rules: reversed });
    return (puzzle) => family.distance({ ...puzzle, from: puzzle.to, to: puzzle.from }) as bigint;
  }
  const family = familyOf(variantOf(request.rules));
  return (puzzle) => family.distance(puzzle) ?? family.solve(puzzle).length;
}

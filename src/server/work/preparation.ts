// Some puzzles need a table first. It is built in turns, so that only those who need it wait.
import { resolvePuzzle, type Puzzle, type PuzzleInput } from '../../puzzle/puzzle.js';
import type { AlgorithmName } from '../../solver/explanation.js';
import { familyOf } from '../../solver/families.js';
import type { Starts } from '../../solver/family.js';
import { Solution } from '../../solver/solution.js';
import { Lane } from './lanes.js';

/** A table serves everyone, so it is built in no client's time. */
const tableWork = new Lane();

/** Calls `answer` at once if it can. If it has to wait, it returns a promise. */
export function whenPrepared(
  puzzle: Puzzle,
  starts: Starts,
  answer: () => Promise<void> | void,
): Promise<void> | void {
  const steps = familyOf(puzzle).preparation?.(puzzle, starts);
  return steps ? finish(steps).then(answer) : answer();
}

/** The same, for a query that asks about its puzzle's own solution. */
export function withSolution(
  query: PuzzleInput & { readonly algorithm?: AlgorithmName },
  answer: (solution: Solution) => void,
): Promise<void> | void {
  const puzzle = resolvePuzzle(query);
  return whenPrepared(puzzle, [puzzle.from], () => answer(new Solution(puzzle, query.algorithm)));
}

async function finish(steps: Iterator<void>): Promise<void> {
  while (!(await tableWork.run(() => steps.next())).done);
}

// Some puzzles need a table first. It is built in steps, in the time of the client who needs it.
import type { FastifyRequest } from 'fastify';
import { resolvePuzzle, type Puzzle, type PuzzleInput } from '../../puzzle/puzzle.js';
import type { AlgorithmName } from '../../solver/explanation.js';
import { familyOf } from '../../solver/families.js';
import type { Starts } from '../../solver/family.js';
import { Solution } from '../../solver/solution.js';

type Asker = Pick<FastifyRequest, 'charge' | 'socket'>;

/** Calls `answer` at once if it can. If it has to wait, it returns a promise. */
export function whenPrepared(
  asker: Asker,
  puzzle: Puzzle,
  starts: Starts,
  answer: () => Promise<void> | void,
): Promise<void> | void {
  const mustWait = familyOf(puzzle).preparation?.(puzzle, starts);
  return mustWait ? runPrepared(asker, puzzle, starts, answer) : answer();
}

/** The same, for a query that asks about its puzzle's own solution. */
export function withSolution(
  asker: Asker,
  query: PuzzleInput & { readonly algorithm?: AlgorithmName },
  answer: (solution: Solution) => void,
): Promise<void> | void {
  const puzzle = resolvePuzzle(query);
  return whenPrepared(asker, puzzle, [puzzle.from], () =>
    answer(new Solution(puzzle, query.algorithm)),
  );
}

/**
 * Runs a task in the client's lane, in the very turn in which its tables are found, since other
 * clients' tables may push them out. A reset connection drops the task. After a plain close the
 * table is finished, since a client that has only stopped sending looks the same.
 */
export async function runPrepared(
  asker: Asker,
  puzzle: Puzzle,
  starts: Starts,
  task: () => Promise<void> | void,
): Promise<void> {
  await asker.charge.client.lanes.largeTransfers.run(() => {
    if (asker.socket.destroyed) return;
    const step = familyOf(puzzle).preparation?.(puzzle, starts);
    if (!step) return task();
    step();
    return runPrepared(asker, puzzle, starts, task);
  });
}

// Runs slow work, such as a search, step by step in the lane of the client that needs it.
import type { FastifyReply } from 'fastify';
import { resolvePuzzle, type PuzzleInput } from '../../puzzle/puzzle.js';
import type { AlgorithmName } from '../../solver/explanation.js';
import { solveInSteps, type Solution } from '../../solver/solution.js';
import type { Steps } from '../../solver/steps.js';
import type { Lane } from './lanes.js';

export interface Requester {
  readonly lane: Lane;
  hasLeft(): boolean;
}

/** How often to check whether a client that has stopped sending is still connected. */
const PROBE_INTERVAL_MS = 100;

/**
 * A client that has left looks the same as one that has closed only its sending side, until
 * something is written to it. So it is sent `100 Continue`, which every HTTP/1.1 client must skip.
 */
export function httpRequester({ request, raw }: FastifyReply): Requester {
  const { socket } = request;
  let probedAt = performance.now();
  return {
    lane: request.charge.client.lanes.largeTransfers,
    hasLeft(): boolean {
      const canProbe = socket.readableEnded && request.raw.httpVersion === '1.1';
      if (canProbe && performance.now() - probedAt > PROBE_INTERVAL_MS) {
        probedAt = performance.now();
        raw.writeContinue();
      }
      return socket.destroyed;
    },
  };
}

/**
 * Calls `answer` at once if the work takes one step, and otherwise returns a promise.
 * If the requester leaves, the work is cancelled and `answer` is not called.
 */
export function runSteps<Result>(
  requester: Requester,
  steps: Steps<Result>,
  answer: (result: Result) => Promise<void> | void,
): Promise<void> | void {
  const step = steps.next();
  if (step.done) return answer(step.value);
  return requester.lane.run(() => {
    if (!requester.hasLeft()) return runSteps(requester, steps, answer);
    steps.return(undefined as never);
  });
}

/** Solves the query's puzzle with `runSteps`, and passes the solution to `answer`. */
export function withSolution(
  requester: Requester,
  query: PuzzleInput & { readonly algorithm?: AlgorithmName },
  answer: (solution: Solution) => Promise<void> | void,
): Promise<void> | void {
  return runSteps(requester, solveInSteps(resolvePuzzle(query), query.algorithm), answer);
}

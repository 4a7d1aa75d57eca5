// The routes whose replies hold no list of moves.
import type { FastifyInstance } from 'fastify';
import type { ExplainBody, HintBody, RandomBody, SummaryBody } from '../../protocol/replies.js';
import { ROUTES } from '../../protocol/routes.js';
import { positionView, solvedView } from '../../protocol/views.js';
import { resolveGame } from '../../puzzle/puzzle.js';
import { drawPuzzle } from '../../solver/random.js';
import { hintFor } from '../../solver/solution.js';
import { sendCacheable, sendFresh } from '../replies/caching.js';
import { httpRequester, runSteps, withSolution } from '../scheduler/steps.js';
import { addRoute } from './add-route.js';

const SECONDS_PER_YEAR = 31_557_600n;

export function puzzleRoutes(api: FastifyInstance): void {
  addRoute(api, ROUTES.summary, (query, reply) =>
    withSolution(httpRequester(reply), query, (solution) => {
      sendCacheable(reply, (): SummaryBody => ({
        ...solvedView(solution),
        yearsAtOneMovePerSecond: String(solution.totalMoves / SECONDS_PER_YEAR),
      }));
    }),
  );

  addRoute(api, ROUTES.position, (query, reply) =>
    withSolution(httpRequester(reply), query, (solution) => {
      solution.checkOffset(query.offset);
      sendCacheable(reply, () => positionView(solution, query.offset));
    }),
  );

  addRoute(api, ROUTES.explain, (query, reply) =>
    withSolution(httpRequester(reply), query, (solution) => {
      solution.checkOffset(query.offset);
      sendCacheable(reply, (): ExplainBody => ({
        ...positionView(solution, query.offset),
        explanation: solution.explain(query.offset),
      }));
    }),
  );

  addRoute(api, ROUTES.hint, (query, reply) => {
    const { puzzle, position } = resolveGame(query, query.position);
    const steps = hintFor(puzzle, position, query.algorithm);
    return runSteps(httpRequester(reply), steps, ({ move, remaining, offset }) => {
      sendCacheable(reply, (): HintBody => ({
        puzzle,
        position,
        move,
        remaining: String(remaining),
        offset: offset?.toString() ?? null,
      }));
    });
  });

  addRoute(api, ROUTES.random, (query, reply) => {
    const { puzzle, seed } = drawPuzzle(query);
    return withSolution(
      httpRequester(reply),
      { ...puzzle, algorithm: query.algorithm },
      (solution) => {
        const body: RandomBody = { ...solvedView(solution), seed };
        if (query.seed === undefined) sendFresh(reply, body);
        else sendCacheable(reply, () => body);
      },
    );
  });
}

// Questions about a puzzle whose answers hold no list of moves.
import type { FastifyInstance } from 'fastify';
import { parseQuery } from '../../protocol/parse.js';
import { hintQuery, positionQuery, puzzleQuery, randomQuery } from '../../protocol/queries.js';
import type {
  ExplainReply,
  HintReply,
  PositionReply,
  RandomReply,
  SummaryReply,
} from '../../protocol/replies.js';
import { resolveGame } from '../../puzzle/puzzle.js';
import { randomPuzzle } from '../../solver/random.js';
import { Solution } from '../../solver/solution.js';
import { sendCacheable, sendFresh } from '../caching.js';
import { snapshotView, solutionOf, solvedView } from '../views.js';

const SECONDS_PER_YEAR = 31_557_600n;

export function puzzleRoutes(api: FastifyInstance): void {
  api.get('/summary', (request, reply) => {
    const solution = solutionOf(parseQuery(puzzleQuery, request.query));
    sendCacheable(reply, (): SummaryReply => ({
      ...solvedView(solution),
      yearsAtOneMovePerSecond: String(solution.totalMoves / SECONDS_PER_YEAR),
    }));
  });

  api.get('/position', (request, reply) => {
    const query = parseQuery(positionQuery, request.query);
    const solution = solutionOf(query);
    solution.checkOffset(query.offset);
    sendCacheable(reply, () => positionView(solution, query.offset));
  });

  api.get('/explain', (request, reply) => {
    const query = parseQuery(positionQuery, request.query);
    const solution = solutionOf(query);
    solution.checkOffset(query.offset);
    sendCacheable(reply, (): ExplainReply => ({
      ...positionView(solution, query.offset),
      explanation: solution.explain(query.offset),
    }));
  });

  api.get('/hint', (request, reply) => {
    const query = parseQuery(hintQuery, request.query);
    const { puzzle, position } = resolveGame(query, query.position);
    const solution = new Solution(puzzle, query.algorithm);
    sendCacheable(reply, (): HintReply => {
      const { move, remaining, offset } = solution.hint(position);
      return {
        puzzle,
        position,
        move,
        remaining: String(remaining),
        offset: offset?.toString() ?? null,
      };
    });
  });

  api.get('/random', (request, reply) => {
    const query = parseQuery(randomQuery, request.query);
    const { puzzle, seed } = randomPuzzle(query);
    const body: RandomReply = { ...solvedView(new Solution(puzzle, query.algorithm)), seed };
    if (query.seed === undefined) sendFresh(reply, body);
    else sendCacheable(reply, () => body);
  });
}

function positionView(solution: Solution, offset: bigint): PositionReply {
  return { ...snapshotView(solution, offset), move: solution.moveAt(offset) };
}

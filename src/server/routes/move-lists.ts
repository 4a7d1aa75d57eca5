import type { FastifyInstance, FastifyReply } from 'fastify';
import type { FormatName } from '../../notation/formats.js';
import type { MoveList } from '../../notation/list-writer.js';
import { DEFAULT_PAGE_MOVES } from '../../protocol/limits.js';
import { Problem } from '../../protocol/problems.js';
import { ROUTES } from '../../protocol/routes.js';
import { solvedView } from '../../protocol/views.js';
import { atMost } from '../../puzzle/count.js';
import { puzzleQueryString } from '../../puzzle/puzzle.js';
import { formatCount } from '../../puzzle/wording.js';
import type { Solution } from '../../solver/solution.js';
import type { Context } from '../context.js';
import { httpRequester, withSolution } from '../scheduler/steps.js';
import { addRoute } from './add-route.js';
import { sendMoveList } from './send-list.js';

/**
 * These routes bypass the compression plugin, because their replies are joined from pieces that are
 * already compressed.
 */
const OWN_GZIP = { compress: false } as const;

export function moveListRoutes(api: FastifyInstance, { settings, metrics }: Context): void {
  function send(reply: FastifyReply, list: MoveList): void {
    sendMoveList(reply, list, (count) => (metrics.movesSent.http += count));
  }

  addRoute(
    api,
    ROUTES.solution,
    (query, reply) =>
      withSolution(httpRequester(reply), query, (solution) => {
        const { format } = query;
        const end = solution.totalMoves;
        if (end > settings.MAX_SOLUTION_MOVES) {
          const next = api.prefix + pageUrl(solution, format, DEFAULT_PAGE_MOVES, 0n);
          throw new Problem(
            'solution-too-long',
            `This solution has ${formatCount(end)} moves, and a whole list may have ${formatCount(settings.MAX_SOLUTION_MOVES)}. Read it in pages, starting at ${next}`,
            { next },
          );
        }
        send(reply, { solution, format, offset: 0n, end, before: solvedView(solution) });
      }),
    OWN_GZIP,
  );

  addRoute(
    api,
    ROUTES.moves,
    (query, reply) =>
      withSolution(httpRequester(reply), query, (solution) => {
        const { format, offset, limit } = query;
        const position = solution.positionAt(offset);
        const end = offset + BigInt(atMost(limit, solution.totalMoves - offset));
        const isLast = end === solution.totalMoves;
        const next = isLast ? null : api.prefix + pageUrl(solution, format, limit, end);

        if (next) reply.header('link', `<${next}>; rel="next"`);
        send(reply, {
          solution,
          format,
          offset,
          end,
          before: Object.assign(solvedView(solution), { offset: String(offset), position }),
          after: { nextOffset: next && String(end), next },
        });
      }),
    OWN_GZIP,
  );
}

function pageUrl(solution: Solution, format: FormatName, limit: number, offset: bigint): string {
  const puzzle = puzzleQueryString(solution.puzzle);
  return `${ROUTES.moves.path}?${puzzle}&algorithm=${solution.algorithm}&format=${format}&limit=${limit}&offset=${offset}`;
}

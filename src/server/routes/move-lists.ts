import type { FastifyInstance, FastifyReply } from 'fastify';
import { FORMATS, type FormatName } from '../../notation/formats.js';
import { DEFAULT_PAGE_MOVES } from '../../protocol/limits.js';
import { parseQuery } from '../../protocol/parse.js';
import { Problem } from '../../protocol/problems.js';
import { pageQuery, solutionQuery } from '../../protocol/queries.js';
import { abbreviate } from '../../puzzle/position.js';
import { formatCount } from '../../puzzle/wording.js';
import { atMost } from '../../puzzle/count.js';
import type { Solution } from '../../solver/solution.js';
import { sendCacheable } from '../caching.js';
import type { Context } from '../context.js';
import { moveListBody, type MoveList } from '../move-list.js';
import { solutionOf, solvedView } from '../views.js';

export function moveListRoutes(api: FastifyInstance, { settings, metrics }: Context): void {
  // Fastify's own HEAD route would compute the whole body, to throw it away.
  const method = ['GET', 'HEAD'];

  function send(reply: FastifyReply, list: MoveList): void {
    sendCacheable(reply, () => {
      reply.type(`${FORMATS[list.format].mediaType}; charset=utf-8`);
      if (reply.request.method === 'HEAD') return undefined;
      return moveListBody(list, (count) => (metrics.movesSent.http += count));
    });
  }

  api.route({
    method,
    url: '/solution',
    handler(request, reply) {
      const query = parseQuery(solutionQuery, request.query);
      const { format } = query;
      const solution = solutionOf(query);
      const end = solution.totalMoves;
      if (end > settings.MAX_SOLUTION_MOVES) {
        const next = pageUrl(solution, format, DEFAULT_PAGE_MOVES, 0n);
        throw new Problem(
          'solution-too-long',
          `This solution has ${formatCount(end)} moves, and a whole list may have ${formatCount(settings.MAX_SOLUTION_MOVES)}. Read it in pages, starting at ${next}`,
          { next },
        );
      }
      send(reply, { solution, format, offset: 0n, end, before: solvedView(solution) });
    },
  });

  api.route({
    method,
    url: '/moves',
    handler(request, reply) {
      const query = parseQuery(pageQuery, request.query);
      const { format, offset, limit } = query;
      const solution = solutionOf(query);
      const position = solution.positionAt(offset);
      const end = offset + BigInt(atMost(limit, solution.totalMoves - offset));
      const next = end < solution.totalMoves ? pageUrl(solution, format, limit, end) : null;

      const { puzzle, totalMoves } = solvedView(solution);

      if (next) reply.header('link', `<${next}>; rel="next"`);
      send(reply, {
        solution,
        format,
        offset,
        end,
        before: { puzzle, totalMoves, offset: String(offset), position },
        after: { nextOffset: next && String(end), next },
      });
    },
  });
}

function pageUrl(solution: Solution, format: FormatName, limit: number, offset: bigint): string {
  const { disks, from, to } = solution.puzzle;
  const puzzle = `disks=${disks}&from=${abbreviate(from)}&to=${abbreviate(to)}`;
  return `/v1/moves?${puzzle}&algorithm=${solution.algorithm}&format=${format}&limit=${limit}&offset=${offset}`;
}

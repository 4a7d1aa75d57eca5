import type { FastifyInstance, FastifyReply, RouteShorthandOptions } from 'fastify';
import type { z } from 'zod';
import { parseQuery } from '../../protocol/parse.js';
import type { Route } from '../../protocol/routes.js';

/**
 * Registers a route from `ROUTES`. `answer` gets the validated query, and sends the reply or
 * throws.
 */
export function addRoute<Query extends z.ZodObject>(
  api: FastifyInstance,
  route: Route<Query>,
  answer: (query: z.output<Query>, reply: FastifyReply) => Promise<void> | void,
  options: RouteShorthandOptions = {},
): void {
  api.route({
    ...options,
    // Fastify's own HEAD route would compute a whole list of moves, to throw it away.
    method: route.method === 'GET' ? ['GET', 'HEAD'] : route.method,
    url: route.path,
    handler(request, reply) {
      answer(parseQuery(route.query, request.query), reply)?.catch((error) => reply.send(error));
    },
  });
}

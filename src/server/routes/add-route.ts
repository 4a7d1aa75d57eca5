import type {
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  RouteHandlerMethod,
  RouteShorthandOptions,
} from 'fastify';
import type { WebSocket } from 'ws';
import type { z } from 'zod';
import { parseQuery } from '../../protocol/parse.js';
import type { Route } from '../../protocol/routes.js';

/** Serves a route of the table. `answer` gets its checked query, and sends the reply or throws. */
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

/**
 * Serves a WebSocket route of the table. `accept` gets each socket, and `readQuery`, which throws
 * if the query is bad. A request that does not upgrade goes to `refuse`.
 */
export function addSocketRoute<Query extends z.ZodObject>(
  api: FastifyInstance,
  route: Route<Query>,
  accept: (socket: WebSocket, request: FastifyRequest, readQuery: () => z.output<Query>) => void,
  refuse: RouteHandlerMethod,
): void {
  api.route({
    method: route.method,
    url: route.path,
    wsHandler: (socket, request) =>
      accept(socket, request, () => parseQuery(route.query, request.query)),
    handler: refuse,
  });
}

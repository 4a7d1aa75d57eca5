import type { FastifyInstance } from 'fastify';
import { Problem } from '../../protocol/problems.js';
import { ROUTES } from '../../protocol/routes.js';
import type { Context } from '../context.js';
import { Streams } from '../stream/streams.js';

export function streamRoute(api: FastifyInstance, context: Context): void {
  const streams = new Streams(context);

  api.route({
    method: ROUTES.stream.method,
    url: ROUTES.stream.path,
    wsHandler(socket, request) {
      streams.accept(socket, request);
    },
    handler(_request, reply) {
      // Once this header is set, Node closes the connection only if it says so.
      const connection = reply.raw.shouldKeepAlive ? 'upgrade' : 'upgrade, close';
      reply.header('upgrade', 'websocket').header('connection', connection);
      throw new Problem(
        'upgrade-required',
        'This route is a WebSocket: connect with ws:// or wss://. For plain HTTP, use /v1/moves.',
      );
    },
  });
}

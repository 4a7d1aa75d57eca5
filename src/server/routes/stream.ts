import type { FastifyInstance } from 'fastify';
import { Problem } from '../../protocol/problems.js';
import { ROUTES } from '../../protocol/routes.js';
import type { Context } from '../context.js';
import { shuttingDown } from '../operations/shutdown.js';
import { Streams } from '../stream/streams.js';

export function streamRoute(api: FastifyInstance, context: Context): void {
  const streams = new Streams(context);
  api.route({
    method: ROUTES.stream.method,
    url: ROUTES.stream.path,
    wsHandler: (socket, request) => streams.accept(socket, request),
    handler(_request, reply) {
      // Late in a shutdown, a proper handshake is no longer upgraded, and comes here too.
      if (context.closing.aborted) throw shuttingDown();
      reply.header('upgrade', 'websocket').header('connection', 'upgrade, close');
      throw new Problem(
        'upgrade-required',
        'This route is a WebSocket: connect with ws:// or wss://. For plain HTTP, use /v1/moves.',
      );
    },
  });
}

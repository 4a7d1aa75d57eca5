import type { FastifyInstance } from 'fastify';
import { Problem } from '../../protocol/problems.js';
import { ROUTES } from '../../protocol/routes.js';
import type { Context } from '../context.js';
import { shuttingDown } from '../operations/shutdown.js';
import type { Streams } from '../stream/streams.js';

export function streamRoute(api: FastifyInstance, context: Context, streams: Streams): void {
  api.route({
    method: ROUTES.stream.method,
    url: ROUTES.stream.path,
    wsHandler: (socket, request) => streams.acceptSocket(socket, request),
    handler(_request, reply) {
      // Late in a shutdown, a proper handshake is no longer upgraded, and comes here too.
      if (context.closing.aborted) throw shuttingDown();
      reply.header('upgrade', 'websocket').header('connection', 'upgrade, close');
      throw new Problem(
        'upgrade-required',
        `This route is a WebSocket: connect with ws:// or wss://. For plain HTTP, use ${api.prefix}/v1/events or ${api.prefix}/v1/moves.`,
      );
    },
  });
}

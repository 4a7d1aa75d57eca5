import type { FastifyInstance, FastifyReply } from 'fastify';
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
      requireUpgrade(reply);
    },
  });
}

function requireUpgrade(reply: FastifyReply): never {
  // A 426 needs its own Connection header, which replaces the `close` that Node would write.
  const connection = reply.raw.shouldKeepAlive ? 'upgrade' : 'upgrade, close';
  reply.header('upgrade', 'websocket').header('connection', connection);
  throw new Problem(
    'upgrade-required',
    'This route is a WebSocket: connect with ws:// or wss://. For plain HTTP, use /v1/moves.',
  );
}

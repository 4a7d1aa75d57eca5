import type { FastifyInstance } from 'fastify';
import type { HealthReply } from '../../protocol/replies.js';
import type { Context } from '../context.js';
import { shuttingDown } from '../operations/shutdown.js';
import { sendFresh } from '../replies/caching.js';

const HEALTHY: HealthReply = { status: 'ok' };

export function healthRoutes(app: FastifyInstance, { closing }: Context): void {
  // Probes would drown the log.
  const quiet = { logLevel: 'warn' } as const;

  app.get('/healthz', quiet, (_request, reply) => {
    sendFresh(reply, HEALTHY);
  });

  app.get('/readyz', quiet, (_request, reply) => {
    if (closing.aborted) throw shuttingDown();
    sendFresh(reply, HEALTHY);
  });
}

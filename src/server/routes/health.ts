import type { FastifyInstance } from 'fastify';
import type { HealthReply } from '../../protocol/replies.js';
import { PROBES } from '../../protocol/routes.js';
import type { Context } from '../context.js';
import { shuttingDown } from '../operations/shutdown.js';
import { sendFresh } from '../replies/caching.js';

const HEALTHY: HealthReply = { status: 'ok' };

export function healthRoutes(app: FastifyInstance, { closing }: Context): void {
  // At `info`, probes would drown the log.
  const probe = { logLevel: 'warn', config: { isProbe: true } } as const;

  app.get(PROBES.health.path, probe, (_request, reply) => {
    sendFresh(reply, HEALTHY);
  });

  app.get(PROBES.readiness.path, probe, (_request, reply) => {
    if (closing.aborted) throw shuttingDown();
    sendFresh(reply, HEALTHY);
  });
}

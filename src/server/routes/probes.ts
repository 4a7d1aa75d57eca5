// The routes for operators.
import type { FastifyInstance } from 'fastify';
import type { HealthBody } from '../../protocol/replies.js';
import { PROBES } from '../../protocol/routes.js';
import type { Context } from '../context.js';
import { shuttingDown } from '../operations/shutdown.js';
import { VERSION } from '../package.js';
import { sendFresh } from '../replies/caching.js';

const HEALTHY: HealthBody = { status: 'ok', version: VERSION };

/** At `info`, probes would drown the log. */
const PROBE = { logLevel: 'warn', config: { isProbe: true } } as const;

export function probeRoutes(app: FastifyInstance, { closing, metrics }: Context): void {
  app.get(PROBES.health.path, PROBE, (_request, reply) => {
    sendFresh(reply, HEALTHY);
  });

  app.get(PROBES.readiness.path, PROBE, (_request, reply) => {
    if (closing.aborted) throw shuttingDown();
    sendFresh(reply, HEALTHY);
  });

  app.get(PROBES.metrics.path, PROBE, async (_request, reply) =>
    sendFresh(reply.type(metrics.registry.contentType), await metrics.registry.metrics()),
  );
}

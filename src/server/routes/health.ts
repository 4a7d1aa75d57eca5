import type { FastifyInstance } from 'fastify';
import type { HealthReply } from '../../protocol/replies.js';
import { PROBES } from '../../protocol/routes.js';
import type { Context } from '../context.js';
import { shuttingDown } from '../operations/shutdown.js';
import { sendFresh } from '../replies/caching.js';
import { addProbe } from './add-route.js';

const HEALTHY: HealthReply = { status: 'ok' };

export function healthRoutes(app: FastifyInstance, { closing }: Context): void {
  addProbe(app, PROBES.health, (_request, reply) => {
    sendFresh(reply, HEALTHY);
  });

  addProbe(app, PROBES.readiness, (_request, reply) => {
    if (closing.aborted) throw shuttingDown();
    sendFresh(reply, HEALTHY);
  });
}

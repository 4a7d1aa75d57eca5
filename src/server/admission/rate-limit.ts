import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import { Problem } from '../../protocol/problems.js';
import { plural } from '../../puzzle/wording.js';

const REMEMBERED_CLIENTS = 50_000;

export async function registerRateLimit(api: FastifyInstance, perMinute: number): Promise<void> {
  if (perMinute === 0) return;

  await api.register(rateLimit, {
    global: false,
    max: perMinute,
    timeWindow: 60_000,
    cache: REMEMBERED_CLIENTS,
    keyGenerator: (request) => request.charge.client.key,
  });
  const count = api.createRateLimit();

  api.addHook('onRequest', async (request) => {
    const usage = await count(request);
    if (usage.isAllowed || !usage.isExceeded) return;
    const retryAfter = Math.max(1, usage.ttlInSeconds);
    const problem = new Problem(
      'rate-limited',
      `A client may make ${plural(perMinute, 'request')} a minute. Try again in ${retryAfter} s.`,
      { retryAfter },
    );
    if (!request.ws) throw problem;
    request.refusal = problem;
  });
}

import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Problem } from '../../protocol/problems.js';
import { plural } from '../../puzzle/wording.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** Why a WebSocket is to be refused, once it has been upgraded and can be told. */
    refusal: Problem | null;
  }
}

const REMEMBERED_CLIENTS = 50_000;

/** One client is an IPv4 address or an IPv6 /64. */
export function clientOf(request: FastifyRequest): string {
  // A socket that has already closed has no address.
  return rateLimit.normalizeIP((request.ip as string | undefined) ?? '');
}

export async function registerRateLimit(api: FastifyInstance, perMinute: number): Promise<void> {
  api.decorateRequest('refusal', null);
  if (perMinute === 0) return;

  await api.register(rateLimit, {
    global: false,
    max: perMinute,
    timeWindow: 60_000,
    cache: REMEMBERED_CLIENTS,
    keyGenerator: clientOf,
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

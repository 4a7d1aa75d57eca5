import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import cors from '@fastify/cors';
import type { FastifyInstance, FastifyReply } from 'fastify';

/** Keeps a proxy's id, so that its log and ours can be matched up, unless it has odd characters. */
export function requestId({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && /^[\w-]{1,64}$/.test(given) ? given : randomUUID();
}

function setCommonHeaders(reply: FastifyReply): void {
  reply.header('x-content-type-options', 'nosniff').header('x-request-id', reply.request.id);
}

/**
 * Sets the headers for the reply to a malformed URL, for which Fastify runs no hooks. The
 * connection is closed, because no limit has counted that request.
 */
export function setUnroutedHeaders(reply: FastifyReply, origins: string[]): void {
  setCommonHeaders(reply.header('connection', 'close'));
  const allowed = origins.find(
    (origin) => origin === '*' || origin === reply.request.headers.origin,
  );
  if (allowed) reply.header('access-control-allow-origin', allowed);
}

export async function registerHeaders(app: FastifyInstance, origins: string[]): Promise<void> {
  app.addHook('onRequest', (_request, reply, done) => {
    setCommonHeaders(reply);
    done();
  });
  await app.register(cors, {
    origin: origins,
    exposedHeaders: 'Link, ETag, Retry-After, X-Request-Id',
    maxAge: 86_400,
    strictPreflight: false,
  });
}

import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import cors from '@fastify/cors';
import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';

const setSecurityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    // Without helmet's upgrade-insecure-requests, which breaks the page over plain HTTP.
    directives: {
      defaultSrc: ["'self'"],
      baseUri: ["'self'"],
      frameAncestors: ["'self'"],
      imgSrc: ["'self'", 'data:'],
      objectSrc: ["'none'"],
      styleSrc: ["'self'", "'unsafe-inline'"],
    },
  },
  // Other hosts under the operator's domain are not ours to bind.
  strictTransportSecurity: { includeSubDomains: false },
});

/** A proxy's id if it is plain enough for a header and a log, so that both logs can be joined. */
export function requestId({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && /^[\w-]{1,64}$/.test(given) ? given : randomUUID();
}

export async function registerHeaders(app: FastifyInstance, origins: string[]): Promise<void> {
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    setSecurityHeaders(request.raw, reply.raw, () => done());
  });
  await app.register(cors, {
    origin: origins,
    exposedHeaders: 'Link, ETag, Retry-After, X-Request-Id',
    maxAge: 86_400,
    strictPreflight: false,
  });
}

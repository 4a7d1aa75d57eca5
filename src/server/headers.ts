import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import cors from '@fastify/cors';
import type { FastifyInstance, FastifyReply } from 'fastify';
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
  // Browsers log an error for it over plain HTTP, and the page has no secret to isolate.
  crossOriginOpenerPolicy: false,
  // Other hosts under the operator's domain are not ours to bind.
  strictTransportSecurity: { includeSubDomains: false },
});

/** A proxy's id if it is plain enough for a header and a log, so that both logs can be joined. */
export function requestId({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && /^[\w-]{1,64}$/.test(given) ? given : randomUUID();
}

export function setCommonHeaders(reply: FastifyReply): void {
  reply.header('x-request-id', reply.request.id);
  setSecurityHeaders(reply.request.raw, reply.raw, () => undefined);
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

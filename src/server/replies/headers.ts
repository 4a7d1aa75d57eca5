import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import cors from '@fastify/cors';
import type { FastifyInstance, FastifyReply } from 'fastify';

const SOURCES =
  "default-src 'self'; base-uri 'self'; form-action 'self'; img-src 'self' data:; object-src 'none'; style-src 'self' 'unsafe-inline'";

/** @param framers The origins, beside its own, that may show a reply in a frame. */
export function contentPolicy(framers: string[]): string {
  // In a policy, * would still shut out a page that is opened from a file.
  if (framers.includes('*')) return SOURCES;
  return `${SOURCES}; frame-ancestors ${["'self'", ...framers].join(' ')}`;
}

// Written out, because the helmet plugin sets each header with a call of its own, which is slow.
// Two usual ones are missing, since they break a service that is reached over plain HTTP:
// upgrade-insecure-requests and Cross-Origin-Opener-Policy.
const SECURITY_HEADERS = {
  'content-security-policy': contentPolicy([]),
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'strict-transport-security': 'max-age=31536000',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'SAMEORIGIN',
};

/** Keeps a proxy's id, so that its log and ours can be matched up, unless it has odd characters. */
export function requestId({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && /^[\w-]{1,64}$/.test(given) ? given : randomUUID();
}

function setCommonHeaders(reply: FastifyReply): void {
  reply.headers(SECURITY_HEADERS).header('x-request-id', reply.request.id);
}

/**
 * For the reply to a malformed URL, which Fastify sends without running any hook. No limit has
 * counted that request, so its connection takes no more.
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

import { hash } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import { VERSION } from './package.js';

/**
 * Sends a reply that depends on the URL alone. So does its tag, and a client that already
 * holds the reply gets 304 without `body` being called. Validate the request first.
 */
export function sendCacheable(reply: FastifyReply, body: () => unknown): void {
  const { url, headers } = reply.request;
  const tag = `"${hash('sha1', VERSION + url, 'base64url')}"`;
  const vary = reply.getHeader('vary');
  reply
    .header('etag', `W/${tag}`)
    .header('cache-control', 'public, max-age=3600')
    .header('vary', vary ? `${String(vary)}, accept-encoding` : 'accept-encoding');

  const held = headers['if-none-match'];
  if (held === '*' || held?.includes(tag)) reply.code(304).send();
  else reply.send(body());
}

export function sendFresh(reply: FastifyReply, body: unknown): FastifyReply {
  return reply.header('cache-control', 'no-store').send(body);
}

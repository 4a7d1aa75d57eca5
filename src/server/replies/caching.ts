import { crc32 } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { VERSION } from '../package.js';

/**
 * Sends a reply that depends on its URL alone, with caching headers. Validate the request first, or
 * an invalid one could get a 304.
 */
export function sendCacheable(reply: FastifyReply, body: () => unknown): void {
  // `public` is left out, because it would let a CDN serve the reply to users who have not
  // authenticated (RFC 9111, 3.5).
  reply.header('cache-control', 'max-age=3600');
  sendTagged(reply, `${VERSION}-${crc32(reply.request.url)}`, () => reply.send(body()));
}

/** A client that already holds the reply gets 304, without `send` being called. */
export function sendTagged(reply: FastifyReply, tag: string, send: () => unknown): void {
  const vary = reply.getHeader('vary');
  reply
    .header('etag', `W/"${tag}"`)
    .header('vary', vary ? `${String(vary)}, accept-encoding` : 'accept-encoding');

  const held = reply.request.headers['if-none-match'];
  if (held === '*' || held?.includes(`"${tag}"`)) reply.code(304).send();
  else send();
}

export function sendFresh(reply: FastifyReply, body: unknown): FastifyReply {
  return reply.header('cache-control', 'no-store').send(body);
}

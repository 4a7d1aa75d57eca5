import { hash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import type { FastifyInstance } from 'fastify';
import { sendTagged } from '../replies/caching.js';
import { acceptsGzip } from '../replies/encoding.js';

/** Serves a large file from memory. The plugins would gzip it again for each request. */
export function addFile(app: FastifyInstance, url: string, body: Buffer, headers: object): void {
  // The ETag is a hash of the content, because a file's size and date can be the same in two
  // releases.
  const tag = hash('sha1', body, 'base64url');
  let gzipped: Buffer | undefined;

  app.route({
    // Fastify's own HEAD route gives a 304 the length 0, which a cache may store as the body's.
    method: ['GET', 'HEAD'],
    url,
    // Without the trailing slash, the page's relative URLs would resolve outside the base path.
    prefixTrailingSlash: 'slash',
    handler(request, reply) {
      sendTagged(reply.header('cache-control', 'no-cache').headers(headers), tag, () => {
        if (!acceptsGzip(request)) return reply.send(body);
        return reply.header('content-encoding', 'gzip').send((gzipped ??= gzipSync(body)));
      });
    },
  });
}

import { negotiate } from '@fastify/accept-negotiator';
import compress from '@fastify/compress';
import type { FastifyInstance, FastifyRequest } from 'fastify';

export async function registerEncoding(app: FastifyInstance): Promise<void> {
  // The encoding is negotiated here for every route, because the compression plugin would gzip for
  // "gzip;q=0, *".
  app.addHook('onRequest', ({ headers }, _reply, done) => {
    const accepted = headers['accept-encoding']?.toLowerCase().replace('x-gzip', 'gzip') ?? '';
    const isWanted = negotiate(accepted, ['gzip']) && headers['x-no-compression'] === undefined;
    headers['accept-encoding'] = isWanted ? 'gzip' : 'identity';
    done();
  });
  await app.register(compress, {
    encodings: ['gzip'],
    zlibOptions: { level: 1 },
    // Replies up to this size are compressed in their client's own turn, and not in the shared
    // thread pool.
    syncThreshold: 512 * 1024,
    customTypes: /^text\/|json|yaml/,
    globalDecompression: false,
  });
}

/** For routes that do their own compression. */
export function acceptsGzip({ headers }: FastifyRequest): boolean {
  return headers['accept-encoding'] === 'gzip';
}

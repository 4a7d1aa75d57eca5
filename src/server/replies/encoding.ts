import { negotiate } from '@fastify/accept-negotiator';
import compress from '@fastify/compress';
import type { FastifyInstance, FastifyRequest } from 'fastify';

export async function registerEncoding(app: FastifyInstance): Promise<void> {
  // Decided here for every route, because the plugins would gzip for "gzip;q=0, *".
  app.addHook('onRequest', ({ headers }, _reply, done) => {
    const accepted = headers['accept-encoding']?.toLowerCase().replace('x-gzip', 'gzip') ?? '';
    const isWanted = negotiate(accepted, ['gzip']) && headers['x-no-compression'] === undefined;
    headers['accept-encoding'] = isWanted ? 'gzip' : 'identity';
    done();
  });
  await app.register(compress, {
    encodings: ['gzip'],
    zlibOptions: { level: 1 },
    // Up to here a reply is compressed in its client's turn, and not in the threads that all share.
    syncThreshold: 512 * 1024,
    customTypes: /^text\/|json|yaml/,
    globalDecompression: false,
  });
}

/** For replies that gzip themselves. */
export function acceptsGzip({ headers }: FastifyRequest): boolean {
  return headers['accept-encoding'] === 'gzip';
}

import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyRequest } from 'fastify';

/** For replies that gzip themselves. It answers as @fastify/compress does for the others. */
export function acceptsGzip({ headers }: FastifyRequest): boolean {
  const accepted = headers['accept-encoding']?.toLowerCase().replace('x-gzip', 'gzip') ?? '';
  return negotiate(accepted, ['gzip']) !== null && headers['x-no-compression'] === undefined;
}

// Files are served from memory. Read from disk and gzipped for each request, they would be work
// that no client's turn covers.
import { hash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { sendTagged } from '../replies/caching.js';
import { acceptsGzip } from '../replies/encoding.js';

export interface StaticFile {
  readonly type: string;
  readonly bytes: Buffer;
  readonly gzipped: Buffer;
  /** From the content: a file's size and time can be the same in two releases. */
  readonly tag: string;
}

export async function prepareFile(type: string, bytes: Buffer): Promise<StaticFile> {
  const gzipped = await promisify(gzip)(bytes);
  return { type, bytes, gzipped, tag: hash('sha1', bytes, 'base64url') };
}

/** Reads on first use, and again after a failure, such as a moment without file descriptors. */
export function lazily<File>(read: () => Promise<File>): () => Promise<File> {
  let reading: Promise<File> | undefined;
  return () =>
    (reading ??= read().catch((error: unknown) => {
      reading = undefined;
      throw error;
    }));
}

export function sendFile(reply: FastifyReply, file: StaticFile): FastifyReply {
  const { request } = reply;
  reply.header('cache-control', 'no-cache').header('accept-ranges', 'bytes');
  // If-Match and If-Range need a strong tag. This one is weak, as it stands for both encodings.
  if ((request.headers['if-match'] ?? '*') !== '*') return reply.code(412).send();
  const range = request.headers['if-range'] ? undefined : request.headers.range;

  // Every request is sent the same bytes, so they take no memory of their own.
  request.connection?.memory.markOutputShared();
  sendTagged(reply, file.tag, () => {
    reply.type(file.type);
    const [, first, last, suffix] = /^bytes=(?:(\d+)-(\d*)|-(\d+))$/.exec(range ?? '') ?? [];
    const start = suffix ? Math.max(0, file.bytes.length - Number(suffix)) : Number(first);
    const end = last ? Number(last) : Infinity;
    if (start <= end) return partOf(reply, file.bytes, start, end);
    if (!acceptsGzip(request)) return file.bytes;
    reply.header('content-encoding', 'gzip');
    return file.gzipped;
  });
  return reply;
}

function partOf(reply: FastifyReply, bytes: Buffer, first: number, last: number): Buffer {
  const part = bytes.subarray(first, last + 1);
  const range = part.length > 0 ? `${first}-${first + part.length - 1}` : '*';
  reply.code(part.length > 0 ? 206 : 416).header('content-range', `bytes ${range}/${bytes.length}`);
  return part;
}

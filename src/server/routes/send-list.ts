// Sends a page or a whole solution, gzipped if the client asks for that.
import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { FORMATS } from '../../notation/formats.js';
import { GzipCoder } from '../../notation/gzip.js';
import { listLength } from '../../notation/list-length.js';
import { ListWriter, PLAIN_CODER, type MoveList } from '../../notation/list-writer.js';
import { moveOf } from '../../puzzle/move.js';
import { DOWNLOAD_BYTES, solutionBytes } from '../admission/charges.js';
import { sendCacheable } from '../replies/caching.js';
import { acceptsGzip } from '../replies/encoding.js';

/** A reply up to this size is sent as one buffer, which costs less than a stream. */
const BUFFERED_BYTES = 96 * 1024;

/** A shorter reply fits in one packet, so it is not compressed. */
const MIN_GZIPPED_BYTES = 1024;

export function sendMoveList(
  reply: FastifyReply,
  list: MoveList,
  onMoves: (count: number) => void,
): void {
  sendCacheable(reply, () => {
    const isGzipped = roughLength(list) >= MIN_GZIPPED_BYTES && acceptsGzip(reply.request);
    const writer = new ListWriter(list, isGzipped ? new GzipCoder() : PLAIN_CODER);
    const body = reply.request.method === 'HEAD' ? undefined : bodyOf(reply, list, writer, onMoves);
    reply.type(`${FORMATS[list.format].mediaType}; charset=utf-8`);
    if (isGzipped) reply.header('content-encoding', 'gzip');
    // Fastify sets `Content-Length` itself for a buffer.
    const length = isGzipped || Buffer.isBuffer(body) ? undefined : listLength(list);
    if (length !== undefined) reply.header('content-length', length);
    return body;
  });
}

/**
 * Estimates the length without computing a move, so that HEAD and GET decide alike whether to
 * compress.
 */
function roughLength({ solution, format, offset, end }: MoveList): number {
  const moveLength = FORMATS[format].encode(moveOf(1, 'A', 'B')).length;
  // JSON also spells out up to three positions.
  return Number(end - offset) * moveLength + (format === 'json' ? 3 * solution.puzzle.disks : 0);
}

function bodyOf(
  { request: { charge }, raw }: FastifyReply,
  { solution, end }: MoveList,
  writer: ListWriter,
  onMoves: (count: number) => void,
): Buffer | Readable {
  const { client } = charge;

  function nextBatch(): Buffer[] {
    const { offset } = writer;
    const parts = writer.nextBatch(client.batchBytes);
    onMoves(Number(writer.offset - offset));
    return parts;
  }

  const first = nextBatch();
  const size = first.reduce((sum, part) => sum + part.length, 0);
  if (writer.offset === end && size <= BUFFERED_BYTES) {
    return first.length === 1 ? (first[0] as Buffer) : Buffer.concat(first, size);
  }

  charge.reserve(DOWNLOAD_BYTES + solutionBytes(solution.puzzle));
  // This is a `Readable` and not a generator, which would keep each batch alive until the next, and
  // so slow down garbage collection.
  const body = new Readable({
    objectMode: true,
    highWaterMark: 1,
    read(): void {
      client.lanes.largeTransfers
        .run(() => body.destroyed || push(nextBatch()))
        .catch((error: Error) => body.destroy(error));
    },
  });
  function push(parts: Buffer[]): void {
    // A pipe waits for the socket after each large part. So when nothing is queued, all parts but
    // the last are written straight to the response, and the batch leaves in one system call.
    const direct =
      raw.headersSent && body.readableLength === 0 ? parts.splice(0, parts.length - 1) : [];
    for (const part of direct) raw.write(part);
    for (const part of parts) body.push(part);
    if (writer.offset === end) body.push(null);
  }
  push(first.splice(0));
  return body;
}

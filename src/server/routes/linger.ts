import { Readable } from 'node:stream';
import type { FastifyRequest, onSendHookHandler } from 'fastify';

/**
 * Sends an early reply whole, but holds back its end while the rest of the upload is discarded.
 * Closing a socket with unread input resets it, and the client would lose the reply.
 */
export function lingerOnUpload(lingerMs: number): onSendHookHandler {
  return (request, reply, payload, done) => {
    if (request.raw.complete || request.raw.destroyed || typeof payload !== 'string') {
      request.raw.resume();
      done(null, payload);
      return;
    }
    reply.header('content-length', Buffer.byteLength(payload));
    done(null, Readable.from(replyThenDiscard(payload, request, lingerMs)));
  };
}

async function* replyThenDiscard(
  reply: string,
  { raw: upload, charge }: FastifyRequest,
  lingerMs: number,
): AsyncGenerator<string> {
  yield reply;
  const deadline = setTimeout(() => upload.destroy(), lingerMs);
  try {
    const chunks = upload.iterator();
    // Not behind the client's other uploads, or a batch job's would run out of time.
    while (!(await charge.client.lanes.smallInput.run(() => chunks.next())).done);
  } catch {
    // A client that has its answer may well break the upload off.
  }
  clearTimeout(deadline);
}

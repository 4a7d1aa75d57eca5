import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { onSendHookHandler } from 'fastify';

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
    done(null, Readable.from(replyThenDiscard(payload, request.raw, lingerMs)));
  };
}

async function* replyThenDiscard(
  reply: string,
  upload: IncomingMessage,
  lingerMs: number,
): AsyncGenerator<string> {
  yield reply;
  const deadline = setTimeout(() => upload.destroy(), lingerMs);
  // A client that has its answer may well break the upload off.
  await finished(upload.resume()).catch(() => undefined);
  clearTimeout(deadline);
}

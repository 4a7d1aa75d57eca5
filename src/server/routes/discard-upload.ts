import { finished, PassThrough } from 'node:stream';
import type { onSendHookHandler } from 'fastify';

/**
 * A hook for an error that is sent before the upload has ended. It keeps the connection open while
 * the rest of the upload is discarded, because closing a socket with unread input resets it, and
 * the client would lose the reply.
 */
export function discardRestOfUpload(lingerMs: number): onSendHookHandler {
  return ({ raw: upload }, reply, payload, done) => {
    upload.resume();
    if (upload.complete || typeof payload !== 'string') return done(null, payload);

    const body = new PassThrough();
    body.write(payload);
    const deadline = setTimeout(() => upload.destroy(), lingerMs);
    finished(upload, () => {
      clearTimeout(deadline);
      body.end();
    });
    reply.header('content-length', Buffer.byteLength(payload));
    done(null, body);
  };
}

// What a request passes before its route: it waits for its client's turn, and is refused if that
// client holds too much.
import type {
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  HookHandlerDoneFunction,
} from 'fastify';
import { Problem } from '../../protocol/problems.js';
import { clientKey } from './address.js';
import { Client, RETRY_SOON, type Clients } from './client.js';
import type { Connection } from './connection.js';
import type { Connections } from './connections.js';
import { uploadBytes } from './footprint.js';
import { resetIfCutShort } from './reset.js';

declare module 'fastify' {
  interface FastifyRequest {
    client: Client;
    /** Null for a request that was injected, and has no socket. */
    tcp: Connection | null;
    /** Why it is to be refused. A WebSocket is told only once it has been upgraded. */
    refusal: Problem | null;
  }
  interface FastifyContextConfig {
    /** A health check: it neither waits nor is refused. */
    isProbe?: boolean;
  }
}

function waitedTooLong(): Problem {
  const detail = 'This client has more requests waiting than can be answered. Send fewer at once.';
  return new Problem('rate-limited', detail, RETRY_SOON);
}

/** Call this before any other hook is added, so that all of a request's work is in its turn. */
export function registerAdmission(
  app: FastifyInstance,
  clients: Clients,
  connections: Connections,
  longestWaitMs: number,
): void {
  app.decorateRequest('client');
  app.decorateRequest('tcp', null);
  app.decorateRequest('refusal', null);

  app.addHook('onRequest', (request, reply, done) => {
    const { socket, httpVersion } = request.raw;
    const connection = connections.get(socket);
    if (!connection) {
      request.client = new Client(clientKey(request.ip));
      return done();
    }
    const requestBytes = connection.queueRequest();

    const takeTurn = (): void => {
      connection.identify(() => clientKey(request.ip));
      const client = (request.client = connection.client);
      const { isProbe } = request.routeOptions.config;
      const queued = performance.now();

      (isProbe ? client.heads : client.requests).add(() => {
        if (!socket.writable) return;
        request.tcp = connection;
        connection.beginRequest(reply.raw, requestBytes);
        if (httpVersion === '1.0') resetIfCutShort(socket, reply.raw);
        if (isProbe) return done();

        const isLate = performance.now() - queued > longestWaitMs;
        request.refusal = isLate ? waitedTooLong() : clients.excess(client);
        if (!request.refusal) connection.reserveUpload(uploadBytes(request.raw));
        done();
      });
    };
    // A pipelined request gets the socket when the replies before it have been sent.
    if (reply.raw.socket) takeTurn();
    else reply.raw.once('socket', takeTurn);
  });
}

/** A hook that goes after those that set headers, so that a page can read the refusal. */
export function sendRefusal(
  request: FastifyRequest,
  reply: FastifyReply,
  done: HookHandlerDoneFunction,
): void {
  if (!request.refusal || request.ws) return done();
  // The connection is memory too.
  reply.header('connection', 'close').send(request.refusal);
}

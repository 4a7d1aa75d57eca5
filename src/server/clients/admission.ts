// What a request passes before its route: it waits for its client's turn, and is refused if that
// client holds too much.
import type {
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  HookHandlerDoneFunction,
} from 'fastify';
import { Problem } from '../../protocol/problems.js';
import type { Connections } from './accept.js';
import { clientKey } from './address.js';
import { Client } from './client.js';
import { RETRY_SOON, type Clients } from './clients.js';
import type { Connection } from './connection.js';
import { MAX_HEADERS } from './footprint.js';

declare module 'fastify' {
  interface FastifyRequest {
    client: Client;
    /** Null for a request that was injected, and has no socket. */
    connection: Connection | null;
    /** Why it is to be refused. A WebSocket is told only once it has been upgraded. */
    refusal: Problem | null;
  }
  interface FastifyContextConfig {
    /** A health check: it does not wait behind other requests, and is not refused. */
    isProbe?: boolean;
  }
}

function waitedTooLong(): Problem {
  const detail = 'This client has more requests waiting than can be answered. Send fewer at once.';
  return new Problem('rate-limited', detail, RETRY_SOON);
}

function badHead({ raw }: FastifyRequest): Problem | null {
  // Node drops the headers past its limit without a word, and a proxy's may be among them.
  if (raw.rawHeaders.length / 2 > MAX_HEADERS) {
    return new Problem('invalid-request', `A request may have ${MAX_HEADERS} headers. Send fewer.`);
  }
  // Node's own check is off, because it would answer without the request being counted.
  if (raw.httpVersion === '1.0' || raw.headers.host !== undefined) return null;
  return new Problem('invalid-request', 'An HTTP/1.1 request needs a Host header.');
}

/** Call this before any other hook is added, so that all of a request's work is in its turn. */
export function registerAdmission(
  app: FastifyInstance,
  clients: Clients,
  connections: Connections,
  longestWaitMs: number,
): void {
  app.server.maxHeadersCount = MAX_HEADERS + 1;
  app.decorateRequest('client');
  app.decorateRequest('connection', null);
  app.decorateRequest('refusal', null);

  app.addHook('onRequest', (request, reply, done) => {
    const { socket } = request.raw;
    const connection = connections.get(socket);
    if (!connection) {
      request.client = new Client(clientKey(request.ip));
      return done();
    }
    connection.queueRequest(request.raw);

    const queueForTurn = (): void => {
      connection.identify(() => clientKey(request.ip));
      const client = (request.client = connection.client);
      const { isProbe } = request.routeOptions.config;
      const queued = performance.now();

      client.lanes[isProbe ? 'connections' : 'requests'].add(() => {
        if (!socket.writable) return;
        request.connection = connection;
        connection.beginRequest(reply.raw);
        if (isProbe) return done();

        const isLate = performance.now() - queued > longestWaitMs;
        request.refusal = isLate
          ? waitedTooLong()
          : (clients.memoryRefusal(client) ?? badHead(request));
        if (!request.refusal) connection.memory.reserveUpload(request.raw);
        done();
      });
    };
    afterEarlierReplies(reply, queueForTurn);
  });
  // Node would answer an unknown `Expect` by itself, and go on reading requests that nothing counts.
  app.server.on('checkExpectation', (...exchange) => app.server.emit('request', ...exchange));
}

/** For a malformed URL, which Fastify answers without running any hook. */
export function admitUnrouted(connections: Connections, reply: FastifyReply): void {
  const connection = connections.get(reply.request.raw.socket);
  if (!connection) return;
  connection.queueRequest(reply.request.raw);
  afterEarlierReplies(reply, () => connection.beginRequest(reply.raw));
}

/** A pipelined request gets the socket when the replies before it have been sent. */
function afterEarlierReplies({ raw }: FastifyReply, task: () => void): void {
  if (raw.socket) task();
  else raw.once('socket', task);
}

/** A hook that goes after those that set headers, so that a page can read the refusal. */
export function sendRefusal(
  request: FastifyRequest,
  reply: FastifyReply,
  done: HookHandlerDoneFunction,
): void {
  if (!request.refusal || request.ws) return done();
  // Closing frees what the connection holds, which may be why it is refused.
  reply.header('connection', 'close').send(request.refusal);
}

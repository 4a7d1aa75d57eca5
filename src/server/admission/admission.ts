// Admission control for requests. Each is charged to its client, and waits for that client's turn.
// It is refused if the client already holds too much memory.
import type {
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  HookHandlerDoneFunction,
} from 'fastify';
import { Problem } from '../../protocol/problems.js';
import { afterEarlierReplies } from '../node-quirks.js';
import { clientKey } from './address.js';
import { headBytes, REQUEST_BYTES, uploadBytes } from './charges.js';
import { PROXIES, RETRY_SOON, type Charge, type Clients } from './clients.js';
import type { Connections } from './connections.js';

declare module 'fastify' {
  interface FastifyRequest {
    /**
     * The memory charged to the client for this request. A route adds whatever it will hold until
     * the reply ends.
     */
    charge: Charge;
    /**
     * Why the request will be refused, if it will. A WebSocket is upgraded first, so that it can
     * read the reason.
     */
    refusal: Problem | null;
  }
  interface FastifyContextConfig {
    /** A health check: it does not wait behind other requests, and is not refused. */
    isProbe?: boolean;
  }
}

const MAX_HEADERS = 200;

interface Admission {
  readonly clients: Clients;
  readonly connections: Connections;
  readonly longestWaitMs: number;
  readonly onWaited: (ms: number) => void;
}

/**
 * Call this before any other hook is added, so that all of a request's work waits for its client's
 * turn.
 */
export function registerAdmission(
  app: FastifyInstance,
  { clients, connections, longestWaitMs, onWaited }: Admission,
): void {
  app.server.maxHeadersCount = MAX_HEADERS + 1;
  app.decorateRequest('charge');
  app.decorateRequest('refusal', null);

  function charge(request: FastifyRequest, reply: FastifyReply): Charge {
    // A request from `app.inject` has no connection.
    const connection = connections.open.get(request.socket);
    const peer = connection?.charge.client.key;
    const key = peer && peer !== PROXIES ? peer : clientKey(request.ip);
    const taken = clients.charge(key, REQUEST_BYTES + headBytes(request.raw));
    if (connection) connections.addRequest(connection, reply.raw, taken);
    return taken;
  }

  function queue(request: FastifyRequest, done: HookHandlerDoneFunction): void {
    const queued = performance.now();
    request.charge.client.lanes.requests.add(() => {
      const waited = performance.now() - queued;
      onWaited(waited);
      if (waited > longestWaitMs) request.refusal ??= waitedTooLong();
      if (!request.socket.destroyed) done();
    });
  }

  app.addHook('onRequest', (request, reply, done) => {
    if (request.socket.destroyed) return;
    request.charge = charge(request, reply);
    const { client } = request.charge;
    if (request.routeOptions.config.isProbe) {
      return afterEarlierReplies(reply.raw, () => client.lanes.smallInput.add(done));
    }

    request.refusal = clients.refusal(client) ?? tooManyHeaders(request);
    // A refused request waits for its turn too. Its body is discarded, because it is not charged
    // for.
    if (request.refusal) request.raw.resume();
    else request.charge.add(uploadBytes(request.raw));
    afterEarlierReplies(reply.raw, () => queue(request, done));
  });
}

function waitedTooLong(): Problem {
  const detail = 'This client has more requests waiting than can be answered. Send fewer at once.';
  return new Problem('rate-limited', detail, RETRY_SOON);
}

/**
 * Older versions of Node silently drop headers past their limit, and a proxy's own headers may be
 * among those.
 */
function tooManyHeaders({ raw }: FastifyRequest): Problem | null {
  if (raw.rawHeaders.length / 2 <= MAX_HEADERS) return null;
  return new Problem('invalid-request', `A request may have ${MAX_HEADERS} headers. Send fewer.`);
}

/**
 * The hook that sends a refusal. It must run after the CORS hook, so that a browser can read the
 * reply.
 */
export function sendRefusal(
  request: FastifyRequest,
  reply: FastifyReply,
  done: HookHandlerDoneFunction,
): void {
  if (!request.refusal || request.ws) return done();
  // Closing the connection frees its memory, which may be the reason for the refusal.
  reply.header('connection', 'close').send(request.refusal);
}

// What a request passes before its route: it is charged to its client, and waits for that client's
// turn. It is refused if the client holds too much.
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
    /** Names its client. A route reserves in it whatever it will hold until the reply has ended. */
    charge: Charge;
    /** Why it is to be refused. A WebSocket is told only once it has been upgraded. */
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

/** Call this before any other hook is added, so that all of a request's work is in its turn. */
export function registerAdmission(
  app: FastifyInstance,
  { clients, connections, longestWaitMs, onWaited }: Admission,
): void {
  app.server.maxHeadersCount = MAX_HEADERS + 1;
  app.decorateRequest('charge');
  app.decorateRequest('refusal', null);

  function charge(request: FastifyRequest, reply: FastifyReply): Charge {
    // An injected request has no connection.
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
    const { client } = (request.charge = charge(request, reply));
    if (request.routeOptions.config.isProbe) {
      return afterEarlierReplies(reply.raw, () => client.lanes.smallInput.add(done));
    }

    request.refusal = clients.refusal(client) ?? tooManyHeaders(request);
    // A refused request waits for its turn too. Its body is not charged, so none of that is kept.
    if (request.refusal) request.raw.resume();
    else request.charge.add(uploadBytes(request.raw));
    afterEarlierReplies(reply.raw, () => queue(request, done));
  });
}

function waitedTooLong(): Problem {
  const detail = 'This client has more requests waiting than can be answered. Send fewer at once.';
  return new Problem('rate-limited', detail, RETRY_SOON);
}

/** Older Nodes drop the headers past their limit without a word, and a proxy's may be among them. */
function tooManyHeaders({ raw }: FastifyRequest): Problem | null {
  if (raw.rawHeaders.length / 2 <= MAX_HEADERS) return null;
  return new Problem('invalid-request', `A request may have ${MAX_HEADERS} headers. Send fewer.`);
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

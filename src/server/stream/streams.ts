import type { EventEmitter } from 'node:events';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import { CLOSE_CODES } from '../../protocol/limits.js';
import { parseQuery } from '../../protocol/parse.js';
import { Problem } from '../../protocol/problems.js';
import type { EventsQuery } from '../../protocol/queries.js';
import { ROUTES } from '../../protocol/routes.js';
import { plural, quote } from '../../puzzle/wording.js';
import type { Solution } from '../../solver/solution.js';
import { CONNECTION_BYTES, REQUEST_BYTES } from '../admission/charges.js';
import type { Client } from '../admission/client.js';
import { RETRY_SOON } from '../admission/clients.js';
import type { Context } from '../context.js';
import { shuttingDown } from '../operations/shutdown.js';
import { EventViewer } from './event-viewer.js';
import { SocketViewer } from './socket-viewer.js';
import type { Viewer } from './viewer.js';

/** Admits WebSocket and event streams, counts them, and ends them at shutdown. */
export class Streams {
  readonly #context: Context;
  readonly #open = new Set<Viewer>();
  #hasEnded = false;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Refusals come after the upgrade, because a browser cannot read a refused handshake. */
  acceptSocket(socket: WebSocket, request: FastifyRequest): void {
    const viewer = new SocketViewer(socket, request, this.#context);
    if (this.#hasEnded) {
      viewer.fail(shuttingDown(), CLOSE_CODES.shuttingDown);
      return;
    }
    try {
      this.#checkOrigin(request);
      if (request.refusal) throw request.refusal;
      const query = parseQuery(ROUTES.stream.query, request.query);
      this.#checkRoom(request.charge.client);
      viewer.play(query);
      this.#track(viewer, request, socket);
    } catch (error) {
      viewer.fail(error);
    }
  }

  /** If the stream is refused, this throws before any of the reply is sent. */
  acceptEvents(solution: Solution, query: EventsQuery, reply: FastifyReply): void {
    if (this.#hasEnded) throw shuttingDown();
    this.#checkRoom(reply.request.charge.client);
    const viewer = new EventViewer(reply, this.#context);
    viewer.play(solution, query);
    this.#track(viewer, reply.request, reply.raw);
  }

  endAll(): void {
    this.#hasEnded = true;
    for (const viewer of this.#open) viewer.shutDown();
  }

  #checkOrigin({ headers: { origin }, host }: FastifyRequest): void {
    const allowed = this.#context.settings.CORS_ORIGIN;
    // Only browsers send an Origin, and only they need protecting from other sites' pages.
    if (origin === undefined || allowed.includes('*') || allowed.includes(origin)) return;
    if (URL.parse(origin)?.host === host) return;
    throw new Problem(
      'forbidden-origin',
      `Pages from ${quote(origin)} may not open streams here. The operator lists origins in CORS_ORIGIN.`,
    );
  }

  #checkRoom(client: Client): void {
    const { MAX_STREAMS, MAX_STREAMS_PER_CLIENT } = this.#context.settings;
    if (client.streams >= MAX_STREAMS_PER_CLIENT) {
      const detail = `A client may hold ${plural(MAX_STREAMS_PER_CLIENT, 'stream')} open. Close one first.`;
      throw new Problem('rate-limited', detail, RETRY_SOON);
    }
    if (this.#open.size >= MAX_STREAMS) {
      throw new Problem(
        'overloaded',
        'The service has no room for another stream. Try again shortly.',
        RETRY_SOON,
      );
    }
  }

  /** Counts a stream until its transport emits `close`. */
  #track(viewer: Viewer, { charge, socket }: FastifyRequest, transport: EventEmitter): void {
    const { metrics, connections } = this.#context;
    this.#open.add(viewer);
    charge.client.streams++;
    metrics.openStreams.inc();
    transport.once('close', () => {
      this.#open.delete(viewer);
      charge.client.streams--;
      metrics.openStreams.dec();
    });
    // A stream's fixed memory is not charged, because `MAX_STREAMS` already bounds it.
    charge.add(-REQUEST_BYTES);
    connections.open.get(socket)?.charge.add(-CONNECTION_BYTES);
  }
}

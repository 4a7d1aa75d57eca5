import type { FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import { CLOSE_CODES } from '../../protocol/limits.js';
import { parseQuery } from '../../protocol/parse.js';
import { Problem } from '../../protocol/problems.js';
import { ROUTES } from '../../protocol/routes.js';
import { plural, quote } from '../../puzzle/wording.js';
import { CONNECTION_BYTES, REQUEST_BYTES } from '../clients/charges.js';
import type { Client } from '../clients/client.js';
import { RETRY_SOON } from '../clients/clients.js';
import type { Context } from '../context.js';
import { shuttingDown } from '../operations/shutdown.js';
import { Session } from './session.js';

/** The open streams: who may join them, and their end at shutdown. */
export class Streams {
  readonly #context: Context;
  readonly #open = new Set<Session>();
  #hasEnded = false;

  constructor(context: Context) {
    this.#context = context;
    // Streams play on until the port closes. Before that, a proxy would send them straight back.
    context.closing.addEventListener('abort', () => {
      setTimeout(() => this.#endAll(), context.timings.noticeMs);
    });
  }

  /** Refusals come after the upgrade, because a browser cannot read a refused handshake. */
  accept(socket: WebSocket, request: FastifyRequest): void {
    const { client } = request.charge;
    const session = new Session(socket, request, this.#context);
    if (this.#hasEnded) {
      session.fail(shuttingDown(), CLOSE_CODES.shuttingDown);
      return;
    }
    try {
      this.#checkOrigin(request);
      if (request.refusal) throw request.refusal;
      const query = parseQuery(ROUTES.stream.query, request.query);
      this.#checkRoom(client);
      session.play(query);
      this.#track(session, socket, client);
      // What every stream needs is not charged, because their number has its own limit.
      request.charge.add(-REQUEST_BYTES);
      this.#context.connections.open.get(request.socket)?.charge.add(-CONNECTION_BYTES);
    } catch (error) {
      session.fail(error);
    }
  }

  #endAll(): void {
    this.#hasEnded = true;
    for (const session of this.#open) session.close(CLOSE_CODES.shuttingDown, 'shutting-down');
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

  #track(session: Session, socket: WebSocket, client: Client): void {
    const { openStreams } = this.#context.metrics;
    this.#open.add(session);
    client.streams++;
    openStreams.inc();
    socket.once('close', () => {
      this.#open.delete(session);
      client.streams--;
      openStreams.dec();
    });
  }
}

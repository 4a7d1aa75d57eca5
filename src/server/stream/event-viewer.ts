import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { FastifyReply } from 'fastify';
import type { ServerMessage } from '../../protocol/messages.js';
import type { EventsQuery } from '../../protocol/queries.js';
import type { Solution } from '../../solver/solution.js';
import type { Context } from '../context.js';
import { shuttingDown } from '../operations/shutdown.js';
import type { MovesMessage } from './moves-writer.js';
import { Viewer } from './viewer.js';

export const EVENT_HEADERS = {
  'content-type': 'text/event-stream',
  'cache-control': 'no-store',
  // This tells nginx not to buffer the reply, whatever its own settings are.
  'x-accel-buffering': 'no',
  // A stream's connection is not charged to its client, so it must not go on to carry other requests.
  connection: 'close',
};

const EVENT_END = '\n\n';

function eventStart(offset: bigint | string): string {
  return `id: ${offset}\ndata: `;
}

/** @param offset The offset after the message, from which an `EventSource` resumes. */
export function formatEvent(message: ServerMessage, offset: bigint | string): string {
  const retryAfter = message.type === 'error' ? message.retryAfter : undefined;
  const retry = retryAfter ? `retry: ${retryAfter * 1000}\n` : '';
  return retry + eventStart(offset) + JSON.stringify(message) + EVENT_END;
}

/** One reply of server-sent events. */
export class EventViewer extends Viewer {
  readonly #reply: FastifyReply;
  readonly #response: ServerResponse;
  #offset: bigint | string = 0n;

  constructor(reply: FastifyReply, context: Context) {
    super(reply.request, context);
    this.#reply = reply;
    this.#response = reply.raw;
  }

  /** Throws before the reply has begun if the query does not fit the solution. */
  play(solution: Solution, query: EventsQuery): void {
    const feed = this.createFeed(solution, { ...query, paused: false });
    this.#reply.hijack().headers(EVENT_HEADERS);
    this.#response.writeHead(200, this.#reply.getHeaders() as OutgoingHttpHeaders);
    this.#response.on('close', () => this.closed());
    // The server allows half-open connections, so it would not notice by itself that a viewer has left.
    this.socket.on('end', () => this.#end());
    this.opened();
    feed.start();
    if (this.socket.readableEnded) this.#end();
  }

  fail(error: unknown): void {
    const code = this.sendError(error);
    this.endReason ??= code;
    this.#end();
  }

  shutDown(): void {
    this.endReason ??= 'shutting-down';
    this.fail(shuttingDown());
  }

  protected write(message: ServerMessage): void {
    if (this.#response.writableEnded) return;
    if ('offset' in message) this.#offset = message.offset;
    this.#response.write(formatEvent(message, this.#offset));
    if (message.type === 'done') this.#end();
  }

  protected writeMoves(message: MovesMessage, nextOffset: bigint): void {
    const response = this.#response;
    this.#offset = nextOffset;
    if (typeof message === 'string') {
      response.write(eventStart(nextOffset) + message + EVENT_END, 'latin1');
      return;
    }
    // Corking makes the parts leave in one system call, uncopied.
    response.cork();
    for (const part of [eventStart(nextOffset), ...message, EVENT_END]) response.write(part);
    response.uncork();
  }

  #end(): void {
    this.feed?.stop();
    this.liveness.stop();
    this.#response.end();
  }
}

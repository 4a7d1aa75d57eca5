import type { Socket } from 'node:net';
import type { FastifyBaseLogger, FastifyRequest } from 'fastify';
import type { RawData, WebSocket } from 'ws';
import { parseCommand } from '../../protocol/commands.js';
import { CLOSE_CODES, MAX_COMMANDS_PER_SECOND } from '../../protocol/limits.js';
import type { CommandId, ServerMessage } from '../../protocol/messages.js';
import { Problem, type ProblemCode } from '../../protocol/problems.js';
import type { StreamQuery } from '../../protocol/queries.js';
import { solutionBytes } from '../clients/charges.js';
import type { Charge } from '../clients/clients.js';
import { drop } from '../clients/connections.js';
import type { Context } from '../context.js';
import { reportError } from '../replies/errors.js';
import { withSolution } from '../work/preparation.js';
import { ClientClock } from './clock.js';
import { Inbox, type Received } from './inbox.js';
import { Liveness } from './liveness.js';
import { MoveFeed, type Outlet } from './move-feed.js';
import type { MovesMessage } from './moves-writer.js';

const CLOSE_CODE_BY_PROBLEM: Partial<Record<ProblemCode, number>> = {
  'rate-limited': CLOSE_CODES.tryAgainLater,
  overloaded: CLOSE_CODES.tryAgainLater,
  internal: CLOSE_CODES.internal,
};

// A short frame is this byte, its length in one more, and its text (RFC 6455, 5.2).
const WHOLE_TEXT_FRAME = 0x81;
const SHORT_FRAME_BYTES = 125;

/** One WebSocket: carries commands to a feed, and its messages back. */
export class Session implements Outlet {
  readonly #webSocket: WebSocket;
  readonly #socket: Socket;
  readonly #charge: Charge;
  readonly #log: FastifyBaseLogger;
  readonly #context: Context;
  readonly #clock: ClientClock;
  readonly #liveness: Liveness;
  readonly #inbox: Inbox;
  #feed: MoveFeed | undefined;
  /** Set when the service ends the stream, not the client or the network. */
  #endReason: string | undefined;
  #isReaderBehind = false;

  constructor(webSocket: WebSocket, { socket, charge, log }: FastifyRequest, context: Context) {
    this.#webSocket = webSocket;
    this.#socket = socket;
    this.#charge = charge;
    this.#log = log;
    this.#context = context;
    this.#inbox = new Inbox(webSocket, socket, charge.client, (command) => this.#obey(command));
    this.#clock = new ClientClock(charge.client);
    const peer = {
      heartbeat: (): void => this.send({ type: 'heartbeat' }),
      ping: (): void => webSocket.ping(),
      bytesSent: (): number => socket.bytesWritten,
      drop: (): void => {
        this.#endReason ??= 'unanswered-ping';
        drop(socket);
      },
    };
    this.#liveness = new Liveness(context.timings, peer, this.#clock);

    socket.on('drain', () => {
      if (this.#isReaderBehind) this.#liveness.backlogRead();
      this.#feed?.drained();
    });
    webSocket.on('message', (data, isBinary) => this.#receive(data, isBinary));
    webSocket.on('pong', () => this.#liveness.pongReceived());
    webSocket.on('close', (code) => {
      this.#feed?.stop();
      this.#liveness.stop();
      const reason = this.#endReason ?? 'other';
      context.metrics.endedStreams.inc({ reason });
      log.info({ code, reason }, 'stream closed');
    });
  }

  get batchBytes(): number {
    return this.#charge.client.batchBytes;
  }

  play(query: StreamQuery): void {
    const asker = { charge: this.#charge, socket: this.#socket };
    const waiting = withSolution(asker, query, (solution) => {
      if (!this.#isOpen) return;
      this.#charge.reserve(solutionBytes(solution.puzzle));
      this.#feed = new MoveFeed(solution, query, this, this.#clock);
      this.#feed.start();
    });
    if (!waiting) return;
    // Early commands stay unread until there is a feed to take them.
    this.#webSocket.pause();
    void waiting.catch((error) => this.fail(error)).finally(() => this.#webSocket.resume());
  }

  send(message: ServerMessage): void {
    this.#webSocket.send(JSON.stringify(message));
    this.#liveness.messageSent();
  }

  sendMoves(message: MovesMessage, count: number): boolean {
    if (typeof message === 'string') this.#sendAscii(message);
    else this.#sendFragments(message);
    this.#liveness.messageSent();
    this.#context.metrics.movesSent.stream += count;
    this.#isReaderBehind = this.#socket.writableLength > 0 && this.#socket.writableNeedDrain;
    return !this.#isReaderBehind;
  }

  /** Says what went wrong, and closes. */
  fail(error: unknown, closeCode?: number): void {
    const code = this.#sendError(error);
    this.close(closeCode ?? CLOSE_CODE_BY_PROBLEM[code] ?? CLOSE_CODES.refused, code);
  }

  close(code: number, reason: string): void {
    this.#endReason ??= reason;
    this.#feed?.stop();
    this.#webSocket.close(code, reason);
  }

  get #isOpen(): boolean {
    return this.#webSocket.readyState === this.#webSocket.OPEN;
  }

  /**
   * `ws` writes a frame's head and its text apart, which costs more than one write of both. It holds
   * no frame back, since nothing is compressed, so a whole one may be written past it.
   */
  #sendAscii(text: string): void {
    if (text.length > SHORT_FRAME_BYTES || !this.#isOpen) this.#webSocket.send(text);
    else this.#socket.write(String.fromCharCode(WHOLE_TEXT_FRAME, text.length) + text, 'latin1');
  }

  /** The parts are views of the cache. Corking makes them leave in one system call, uncopied. */
  #sendFragments(parts: Buffer[]): void {
    this.#socket.cork();
    parts.forEach((part, index) => {
      this.#webSocket.send(part, { binary: false, fin: index === parts.length - 1 });
    });
    this.#socket.uncork();
  }

  #receive(data: RawData, isBinary: boolean): void {
    if (!this.#isOpen) return;
    if (isBinary) {
      const problem = new Problem('invalid-request', 'Send commands as text messages, not binary.');
      this.fail(problem, CLOSE_CODES.binaryMessage);
    } else if (!this.#inbox.add(parseCommand((data as Buffer).toString()))) {
      const detail = `A stream takes ${MAX_COMMANDS_PER_SECOND} commands a second, ack aside. Reconnect, and send fewer.`;
      this.fail(new Problem('rate-limited', detail, { retryAfter: 1 }));
    }
  }

  #obey(command: Received): void {
    if (!this.#isOpen) return;
    try {
      if (command.type === 'bad') throw command.problem;
      this.#feed?.handle(command);
    } catch (error) {
      this.#sendError(error, command.id);
    }
  }

  #sendError(error: unknown, id?: CommandId): ProblemCode {
    const { body } = reportError(error, this.#log);
    this.send({ ...body, type: 'error', id });
    return body.code;
  }
}

import type { FastifyBaseLogger } from 'fastify';
import type { RawData, WebSocket } from 'ws';
import { parseCommand } from '../../protocol/commands.js';
import { CLOSE_CODES, MAX_COMMANDS_PER_SECOND } from '../../protocol/limits.js';
import type { CommandId, ServerMessage } from '../../protocol/messages.js';
import { Problem, type ProblemCode } from '../../protocol/problems.js';
import type { StreamQuery } from '../../protocol/queries.js';
import type { Connection } from '../clients/connection.js';
import { solutionBytes } from '../clients/footprint.js';
import type { Context } from '../context.js';
import { reportError } from '../replies/errors.js';
import { withSolution } from '../work/preparation.js';
import { Allowance } from './allowance.js';
import { ClientClock } from './clock.js';
import { Liveness } from './liveness.js';
import { MoveFeed, type Outlet } from './move-feed.js';

const MAX_QUEUED_BYTES = 1024 * 1024;
const MAX_UNSENT_PONGS = 200;

/** A batch of up to this many moves is a copy. A longer one is mostly views of the cache. */
const COPIED_MOVES = 1024;

/** Up to here, copying a message's parts into one frame costs less than a frame for each. */
const SINGLE_FRAME_MOVES = 512;

const CLOSE_CODE_BY_PROBLEM: Partial<Record<ProblemCode, number>> = {
  'rate-limited': CLOSE_CODES.tryAgainLater,
  overloaded: CLOSE_CODES.tryAgainLater,
  internal: CLOSE_CODES.internal,
};

/** One WebSocket: carries commands to a feed, and its messages back. */
export class Session implements Outlet {
  readonly #socket: WebSocket;
  readonly #connection: Connection;
  readonly #log: FastifyBaseLogger;
  readonly #context: Context;
  readonly #liveness: Liveness;
  readonly #commands = new Allowance(MAX_COMMANDS_PER_SECOND);
  #feed: MoveFeed | undefined;
  /** Set when the service ends the stream, not the client or the network. */
  #endReason: string | undefined;
  #unsentPongs = 0;
  #sharesPieces = false;

  constructor(socket: WebSocket, connection: Connection, log: FastifyBaseLogger, context: Context) {
    this.#socket = socket;
    this.#connection = connection;
    this.#log = log;
    this.#context = context;
    this.#liveness = new Liveness(context.timings, {
      heartbeat: (): void => this.send({ type: 'heartbeat' }),
      ping: (): void => socket.ping(),
      drop: (): void => this.#drop('unanswered-ping'),
    });

    socket.on('message', (data, isBinary) => this.#receive(data, isBinary));
    socket.on('pong', () => this.#liveness.pongReceived());
    socket.on('ping', (data) => this.#answerPing(data));
    socket.on('close', (code) => {
      this.#feed?.stop();
      this.#liveness.stop();
      const reason = this.#endReason ?? 'other';
      context.metrics.endedStreams.inc({ reason });
      log.info({ code, reason }, 'stream closed');
    });
  }

  play(query: StreamQuery): void {
    const waiting = withSolution(query, (solution) => {
      if (this.#socket.readyState !== this.#socket.OPEN) return;
      this.#sharesPieces = solution.sharesPieces;
      this.#connection.memory.reserve(solutionBytes(solution.puzzle));
      const clock = new ClientClock(this.#connection.client);
      this.#feed = new MoveFeed(solution, query, this, clock);
      this.#feed.start();
    });
    if (!waiting) return;
    // Early commands stay unread until there is a feed to take them.
    this.#socket.pause();
    void waiting.catch((error) => this.fail(error)).finally(() => this.#socket.resume());
  }

  send(message: ServerMessage): void {
    this.#socket.send(JSON.stringify(message));
    this.#liveness.messageSent();
    this.#dropIfBacklogged();
  }

  sendMoves(parts: Buffer[], count: number, onWritten: () => void): boolean {
    const frames = count > SINGLE_FRAME_MOVES ? parts : [Buffer.concat(parts)];
    const cachedBytes =
      this.#sharesPieces && count > COPIED_MOVES
        ? parts.reduce((sum, { length }) => sum + length, 0)
        : 0;
    const { memory } = this.#connection;
    memory.addSharedOutput(cachedBytes);
    let isQueued = false;
    const afterLast = (error?: Error): void => {
      if (error) return this.#feed?.stop();
      if (isQueued) this.#liveness.backlogRead();
      memory.addSharedOutput(-cachedBytes);
      onWritten();
    };

    // Corking makes all the fragments leave in one system call.
    this.#connection.socket.cork();
    frames.forEach((frame, index) => {
      const fin = index === frames.length - 1;
      this.#socket.send(frame, { binary: false, fin }, fin ? afterLast : undefined);
    });
    this.#connection.socket.uncork();

    this.#liveness.messageSent();
    this.#context.metrics.movesSent.stream += count;
    isQueued = this.#socket.bufferedAmount > 0;
    if (isQueued) memory.recount();
    return !isQueued;
  }

  /** Says what went wrong, and closes. */
  fail(error: unknown, closeCode?: number): void {
    const code = this.#sendError(error);
    this.close(closeCode ?? CLOSE_CODE_BY_PROBLEM[code] ?? CLOSE_CODES.refused, code);
  }

  close(code: number, reason: string): void {
    this.#endReason ??= reason;
    this.#feed?.stop();
    this.#socket.close(code, reason);
  }

  #drop(reason: string): void {
    this.#endReason ??= reason;
    this.#connection.drop();
  }

  #receive(data: RawData, isBinary: boolean): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    if (isBinary) {
      const problem = new Problem('invalid-request', 'Send commands as text messages, not binary.');
      this.fail(problem, CLOSE_CODES.binaryMessage);
      return;
    }

    const command = parseCommand((data as Buffer).toString());
    if (command.type !== 'ack' && !this.#commands.take()) {
      const detail = `A stream takes ${MAX_COMMANDS_PER_SECOND} commands a second, ack aside. Reconnect, and send fewer.`;
      this.fail(new Problem('rate-limited', detail, { retryAfter: 1 }));
      return;
    }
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

  #answerPing(data: Buffer): void {
    if (++this.#unsentPongs > MAX_UNSENT_PONGS) this.#drop('backlog');
    else this.#socket.pong(data, false, () => this.#unsentPongs--);
  }

  /** Moves are made only as fast as they are read, but answers to commands can pile up unread. */
  #dropIfBacklogged(): void {
    if (this.#socket.bufferedAmount > MAX_QUEUED_BYTES) this.#drop('backlog');
    else this.#connection.memory.recount();
  }
}

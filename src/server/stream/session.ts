import type { Socket } from 'node:net';
import type { FastifyBaseLogger } from 'fastify';
import type { RawData, WebSocket } from 'ws';
import { parseCommand } from '../../protocol/commands.js';
import { CLOSE_CODES, MAX_COMMANDS_PER_SECOND } from '../../protocol/limits.js';
import type { CommandId, ServerMessage } from '../../protocol/messages.js';
import { Problem, type ProblemCode } from '../../protocol/problems.js';
import type { StreamQuery } from '../../protocol/queries.js';
import { drop } from '../clients/connections.js';
import type { Context } from '../context.js';
import { reportError } from '../replies/errors.js';
import { withSolution } from '../work/preparation.js';
import { systemClock } from './clock.js';
import { Liveness } from './liveness.js';
import { Playback, type Outlet } from './playback.js';

const MAX_QUEUED_BYTES = 1024 * 1024;

/** Up to here, copying a message's parts into one frame costs less than a frame for each. */
const SINGLE_FRAME_MOVES = 512;

const CLOSE_CODE_BY_PROBLEM: Partial<Record<ProblemCode, number>> = {
  'rate-limited': CLOSE_CODES.tryAgainLater,
  overloaded: CLOSE_CODES.tryAgainLater,
  internal: CLOSE_CODES.internal,
};

/** One WebSocket: carries commands to a playback, and its messages back. */
export class Session implements Outlet {
  readonly #socket: WebSocket;
  readonly #tcp: Socket;
  readonly #log: FastifyBaseLogger;
  readonly #context: Context;
  readonly #liveness: Liveness;
  #playback: Playback | undefined;
  /** Set when the service ends the stream, not the client or the network. */
  #endReason: string | undefined;
  #secondStart = -Infinity;
  #commandsThisSecond = 0;

  constructor(socket: WebSocket, tcp: Socket, log: FastifyBaseLogger, context: Context) {
    this.#socket = socket;
    this.#tcp = tcp;
    this.#log = log;
    this.#context = context;
    this.#liveness = new Liveness(context.timings, {
      heartbeat: (): void => this.send({ type: 'heartbeat' }),
      ping: (): void => socket.ping(),
      drop: (): void => this.#drop('unanswered-ping'),
    });

    socket.on('message', (data, isBinary) => this.#receive(data, isBinary));
    socket.on('pong', () => this.#liveness.pongReceived());
    socket.on('ping', () => this.#dropIfBacklogged());
    socket.on('close', (code) => {
      this.#playback?.stop();
      this.#liveness.stop();
      const reason = this.#endReason ?? 'other';
      context.metrics.endedStreams.inc({ reason });
      log.info({ code, reason }, 'stream closed');
    });
  }

  play(query: StreamQuery): void {
    const waiting = withSolution(query, (solution) => {
      if (this.#socket.readyState !== this.#socket.OPEN) return;
      this.#playback = new Playback(solution, query, this, systemClock);
      this.#playback.start();
    });
    if (!waiting) return;
    // Early commands stay unread until there is a playback to take them.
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
    let isQueued = false;
    const afterLast = (error?: Error): void => {
      if (error) return this.#playback?.stop();
      if (isQueued) this.#liveness.backlogRead();
      onWritten();
    };

    // Corked, all the fragments leave in one system call, straight from the cache.
    this.#tcp.cork();
    frames.forEach((frame, index) => {
      const fin = index === frames.length - 1;
      this.#socket.send(frame, { binary: false, fin }, fin ? afterLast : undefined);
    });
    this.#tcp.uncork();

    this.#liveness.messageSent();
    this.#context.metrics.movesSent.stream += count;
    isQueued = this.#socket.bufferedAmount > 0;
    return !isQueued;
  }

  /** Says what went wrong, and closes. */
  fail(error: unknown, closeCode?: number): void {
    const code = this.#sendError(error);
    this.close(closeCode ?? CLOSE_CODE_BY_PROBLEM[code] ?? CLOSE_CODES.refused, code);
  }

  close(code: number, reason: string): void {
    this.#endReason ??= reason;
    this.#playback?.stop();
    this.#socket.close(code, reason);
  }

  #drop(reason: string): void {
    this.#endReason ??= reason;
    drop(this.#tcp);
  }

  #receive(data: RawData, isBinary: boolean): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    if (isBinary) {
      const problem = new Problem('invalid-request', 'Send commands as text messages, not binary.');
      this.fail(problem, CLOSE_CODES.binaryMessage);
      return;
    }

    const command = parseCommand((data as Buffer).toString());
    if (command.type !== 'ack' && this.#exceedsCommandLimit()) {
      const detail = `A stream takes ${MAX_COMMANDS_PER_SECOND} commands a second, ack aside. Reconnect, and send fewer.`;
      this.fail(new Problem('rate-limited', detail, { retryAfter: 1 }));
      return;
    }
    try {
      if (command.type === 'bad') throw command.problem;
      this.#playback?.handle(command);
    } catch (error) {
      this.#sendError(error, command.id);
    }
  }

  #sendError(error: unknown, id?: CommandId): ProblemCode {
    const { body } = reportError(error, this.#log);
    this.send({ ...body, type: 'error', id });
    return body.code;
  }

  #exceedsCommandLimit(): boolean {
    const now = performance.now();
    if (now - this.#secondStart >= 1000) [this.#secondStart, this.#commandsThisSecond] = [now, 0];
    return ++this.#commandsThisSecond > MAX_COMMANDS_PER_SECOND;
  }

  /** Moves wait for the reader, but a client can ask for answers and pongs without reading them. */
  #dropIfBacklogged(): void {
    if (this.#socket.bufferedAmount > MAX_QUEUED_BYTES) this.#drop('backlog');
  }
}

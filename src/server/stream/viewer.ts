import type { Socket } from 'node:net';
import type { FastifyBaseLogger, FastifyRequest } from 'fastify';
import type { CommandId, ServerMessage } from '../../protocol/messages.js';
import type { ProblemCode } from '../../protocol/problems.js';
import type { Solution } from '../../solver/solution.js';
import { solutionBytes } from '../admission/charges.js';
import type { Charge } from '../admission/clients.js';
import type { Context } from '../context.js';
import { reportError } from '../replies/errors.js';
import { ClientClock } from './clock.js';
import { Liveness, type Pinger } from './liveness.js';
import { MoveFeed, type FeedOptions, type Outlet } from './move-feed.js';
import type { MovesMessage } from './moves-writer.js';

/** One open stream. A subclass writes its messages as WebSocket frames, or as server-sent events. */
export abstract class Viewer implements Outlet {
  protected readonly socket: Socket;
  protected readonly charge: Charge;
  protected readonly liveness: Liveness;
  protected feed: MoveFeed | undefined;
  /** Why the service ended the stream. It is unset if the client or the network did. */
  protected endReason: string | undefined;

  readonly #log: FastifyBaseLogger;
  readonly #metrics: Context['metrics'];
  readonly #clock: ClientClock;
  #isReaderBehind = false;

  constructor({ socket, charge, log }: FastifyRequest, { metrics, timings }: Context) {
    this.socket = socket;
    this.charge = charge;
    this.#log = log;
    this.#metrics = metrics;
    this.#clock = new ClientClock(charge.client);
    this.liveness = new Liveness(timings, this.#clock, () => this.send({ type: 'heartbeat' }));
  }

  /** Sends the error to the client, and ends the stream. */
  abstract fail(error: unknown): void;
  /** Ends the stream so that its client connects again. */
  abstract shutDown(): void;
  protected abstract write(message: ServerMessage): void;
  protected abstract writeMoves(message: MovesMessage, nextOffset: bigint): void;

  get batchBytes(): number {
    return this.charge.client.batchBytes;
  }

  send(message: ServerMessage): void {
    this.write(message);
    this.liveness.messageSent();
  }

  sendMoves(message: MovesMessage, count: number, nextOffset: bigint): boolean {
    this.writeMoves(message, nextOffset);
    this.liveness.messageSent();
    this.#metrics.movesSent.stream += count;
    this.#isReaderBehind = this.socket.writableLength > 0 && this.socket.writableNeedDrain;
    return !this.#isReaderBehind;
  }

  /** Throws if the options do not fit the solution, or the client holds too much memory. */
  protected createFeed(solution: Solution, options: FeedOptions): MoveFeed {
    this.charge.reserve(solutionBytes(solution.puzzle));
    this.feed = new MoveFeed(solution, options, this, this.#clock);
    return this.feed;
  }

  protected sendError(error: unknown, id?: CommandId): ProblemCode {
    const { body } = reportError(error, this.#log);
    this.send({ ...body, type: 'error', id });
    return body.code;
  }

  protected opened(pinger?: Pinger): void {
    this.liveness.start(pinger);
    this.socket.on('drain', () => {
      if (this.#isReaderBehind) this.liveness.backlogRead();
      this.feed?.drained();
    });
  }

  /** @param code A WebSocket's close code. */
  protected closed(code?: number): void {
    this.feed?.stop();
    this.liveness.stop();
    const reason = this.endReason ?? 'other';
    this.#metrics.endedStreams.inc({ reason });
    this.#log.info({ code, reason }, 'stream closed');
  }
}

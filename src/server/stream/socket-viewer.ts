import type { FastifyRequest } from 'fastify';
import type { RawData, WebSocket } from 'ws';
import { parseCommand } from '../../protocol/commands.js';
import { CLOSE_CODES, MAX_COMMANDS_PER_SECOND } from '../../protocol/limits.js';
import type { ServerMessage } from '../../protocol/messages.js';
import { Problem, type ProblemCode } from '../../protocol/problems.js';
import type { StreamQuery } from '../../protocol/queries.js';
import { drop } from '../admission/connections.js';
import type { Context } from '../context.js';
import { withSolution } from '../scheduler/steps.js';
import { CommandQueue, type Received } from './command-queue.js';
import type { MovesMessage } from './moves-writer.js';
import { Viewer } from './viewer.js';

const CLOSE_CODE_BY_PROBLEM: Partial<Record<ProblemCode, number>> = {
  'rate-limited': CLOSE_CODES.tryAgainLater,
  overloaded: CLOSE_CODES.tryAgainLater,
  internal: CLOSE_CODES.internal,
};

// A short frame is this byte, its length in one more, and its text (RFC 6455, 5.2).
const WHOLE_TEXT_FRAME = 0x81;
const SHORT_FRAME_BYTES = 125;

/** One WebSocket: carries commands to a feed, and its messages back. */
export class SocketViewer extends Viewer {
  readonly #webSocket: WebSocket;
  readonly #queue: CommandQueue;

  constructor(webSocket: WebSocket, request: FastifyRequest, context: Context) {
    super(request, context);
    const { socket, charge } = request;
    this.#webSocket = webSocket;
    this.#queue = new CommandQueue(webSocket, socket, charge.client, (command) =>
      this.#execute(command),
    );
    this.opened({
      ping: () => webSocket.ping(),
      bytesSent: () => socket.bytesWritten,
      drop: () => {
        this.endReason ??= 'unanswered-ping';
        drop(socket);
      },
    });
    webSocket.on('message', (data, isBinary) => this.#receive(data, isBinary));
    webSocket.on('pong', () => this.liveness.pongReceived());
    webSocket.on('close', (code) => this.closed(code));
  }

  play(query: StreamQuery): void {
    const requester = {
      lane: this.charge.client.lanes.largeTransfers,
      hasLeft: (): boolean => !this.#isOpen,
    };
    const waiting = withSolution(requester, query, (solution) => {
      if (this.#isOpen) this.createFeed(solution, query).start();
    });
    if (!waiting) return;
    // Commands that arrive during a search wait until the feed exists.
    this.#queue.holdUntil(waiting.catch((error) => this.fail(error)));
  }

  fail(error: unknown, closeCode?: number): void {
    const code = this.sendError(error);
    this.#close(closeCode ?? CLOSE_CODE_BY_PROBLEM[code] ?? CLOSE_CODES.refused, code);
  }

  shutDown(): void {
    this.#close(CLOSE_CODES.shuttingDown, 'shutting-down');
  }

  protected write(message: ServerMessage): void {
    this.#webSocket.send(JSON.stringify(message));
  }

  protected writeMoves(message: MovesMessage): void {
    if (typeof message === 'string') this.#sendAscii(message);
    else this.#sendFragments(message);
  }

  #close(code: number, reason: string): void {
    this.endReason ??= reason;
    this.feed?.stop();
    this.#webSocket.close(code, reason);
  }

  get #isOpen(): boolean {
    return this.#webSocket.readyState === this.#webSocket.OPEN;
  }

  /**
   * Writes a short frame directly, because `ws` makes two writes for each frame, which is slower.
   * This is safe since `ws` queues frames only when compression is on.
   */
  #sendAscii(text: string): void {
    if (text.length > SHORT_FRAME_BYTES || !this.#isOpen) this.#webSocket.send(text);
    else this.socket.write(String.fromCharCode(WHOLE_TEXT_FRAME, text.length) + text, 'latin1');
  }

  /**
   * Sends each buffer as a fragment, so that none is copied. Corking makes them leave in one system
   * call.
   */
  #sendFragments(parts: Buffer[]): void {
    this.socket.cork();
    parts.forEach((part, index) => {
      this.#webSocket.send(part, { binary: false, fin: index === parts.length - 1 });
    });
    this.socket.uncork();
  }

  #receive(data: RawData, isBinary: boolean): void {
    if (!this.#isOpen) return;
    if (isBinary) {
      const problem = new Problem('invalid-request', 'Send commands as text messages, not binary.');
      this.fail(problem, CLOSE_CODES.binaryMessage);
    } else if (!this.#queue.add(parseCommand((data as Buffer).toString()))) {
      const detail = `A stream takes ${MAX_COMMANDS_PER_SECOND} commands a second, ack aside. Reconnect, and send fewer.`;
      this.fail(new Problem('rate-limited', detail, { retryAfter: 1 }));
    }
  }

  #execute(command: Received): void {
    if (!this.#isOpen) return;
    try {
      if (command.type === 'bad') throw command.problem;
      this.feed?.handle(command);
    } catch (error) {
      this.sendError(error, command.id);
    }
  }
}

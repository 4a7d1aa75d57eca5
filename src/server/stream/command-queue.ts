import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import type { parseCommand } from '../../protocol/commands.js';
import { MAX_COMMANDS_PER_SECOND } from '../../protocol/limits.js';
import type { Client } from '../admission/client.js';

export type Received = ReturnType<typeof parseCommand>;

/**
 * Queues the commands that a WebSocket receives. The socket is paused after each read until its
 * commands have run, in the client's turns.
 */
export class CommandQueue {
  readonly #webSocket: WebSocket;
  readonly #socket: Socket;
  readonly #client: Client;
  readonly #execute: (command: Received) => void;
  readonly #waiting: Received[] = [];
  /** The latest unanswered ping. Only that one needs a pong (RFC 6455, 5.5.3). */
  #ping: Buffer | undefined;
  #hold: Promise<void> | undefined;
  #secondStart = -Infinity;
  #takenThisSecond = 0;
  /**
   * Extra commands that the rate limit allows, for the time in which the socket was not read. Those
   * commands arrive all at once.
   */
  #backlogAllowed = 0;

  constructor(
    webSocket: WebSocket,
    socket: Socket,
    client: Client,
    execute: (command: Received) => void,
  ) {
    this.#webSocket = webSocket;
    this.#socket = socket;
    this.#client = client;
    this.#execute = execute;
    webSocket.on('ping', (data) => (this.#ping = data));
    // The listener of `ws` runs first, so by now it has emitted the messages in this chunk.
    socket.on('data', () => {
      if (webSocket.isPaused) return;
      webSocket.pause();
      this.#awaitTurn();
    });
  }

  /**
   * Runs no command until the promise resolves. The socket is still read, so that a close is
   * noticed.
   */
  holdUntil(ready: Promise<void>): void {
    this.#hold = ready.then(() => (this.#hold = undefined));
  }

  /** Queues a command. Returns false if it exceeds the rate limit. */
  add(command: Received): boolean {
    const last = this.#waiting.at(-1);
    if (command.type !== 'ack') {
      this.#waiting.push(command);
      return this.#isWithinRate();
    }
    // An ack has no answer, so it is queued only to keep its order. Consecutive acks are merged.
    if (!last) this.#execute(command);
    else if (last.type !== 'ack') this.#waiting.push(command);
    else if (command.offset > last.offset) last.offset = command.offset;
    return true;
  }

  #isWithinRate(): boolean {
    const now = performance.now();
    if (now - this.#secondStart >= 1000) {
      this.#secondStart = now;
      this.#takenThisSecond = 0;
    }
    return ++this.#takenThisSecond <= MAX_COMMANDS_PER_SECOND || --this.#backlogAllowed >= 0;
  }

  /**
   * Queues the next command. If the client is far behind in reading the answers, it waits for the
   * socket to drain first.
   */
  #awaitTurn(): void {
    const socket = this.#socket;
    if (socket.writableNeedDrain && socket.writableLength > this.#client.batchBytes) {
      const since = performance.now();
      socket.once('drain', () => {
        this.#backlogAllowed += ((performance.now() - since) / 1000) * MAX_COMMANDS_PER_SECOND;
        this.#awaitTurn();
      });
    } else {
      this.#client.lanes.smallInput.add(() => this.#takeTurn());
    }
  }

  #takeTurn(): void {
    if (this.#hold && this.#waiting.length > 0) {
      void this.#hold.then(() => this.#awaitTurn());
      return;
    }
    const command = this.#waiting.shift();
    if (command) this.#execute(command);
    if (this.#waiting.length > 0) return this.#awaitTurn();
    if (this.#ping) this.#webSocket.pong(this.#ping);
    this.#ping = undefined;
    this.#webSocket.resume();
  }
}

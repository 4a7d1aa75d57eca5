import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import type { parseCommand } from '../../protocol/commands.js';
import { MAX_COMMANDS_PER_SECOND } from '../../protocol/limits.js';
import type { Client } from '../clients/client.js';

export type Received = ReturnType<typeof parseCommand>;

/** Pausing a socket does not hold back what has been read from it, so this bounds the queue. */
const MOST_WAITING = 2 * MAX_COMMANDS_PER_SECOND;

/** A stream's commands. Each waits for its client's turn, and the next ones wait in the kernel. */
export class Inbox {
  readonly #webSocket: WebSocket;
  readonly #socket: Socket;
  readonly #client: Client;
  readonly #handle: (command: Received) => void;
  readonly #waiting: Received[] = [];
  #secondStart = -Infinity;
  #takenThisSecond = 0;

  constructor(
    webSocket: WebSocket,
    socket: Socket,
    client: Client,
    handle: (command: Received) => void,
  ) {
    this.#webSocket = webSocket;
    this.#socket = socket;
    this.#client = client;
    this.#handle = handle;
  }

  /** False when the command is one too many. */
  add(command: Received): boolean {
    const waiting = this.#waiting;
    if (command.type === 'ack' && waiting.length === 0) {
      // An ack makes no answer, and costs less than queueing it would.
      this.#handle(command);
      return true;
    }
    if (waiting.length === MOST_WAITING) return false;
    if (command.type !== 'ack' && !this.#isWithinRate()) return false;
    if (waiting.push(command) === 1) {
      this.#webSocket.pause();
      this.#queueTurn();
    }
    return true;
  }

  #isWithinRate(): boolean {
    const now = performance.now();
    if (now - this.#secondStart >= 1000) [this.#secondStart, this.#takenThisSecond] = [now, 0];
    return ++this.#takenThisSecond <= MAX_COMMANDS_PER_SECOND;
  }

  /** No more answers are made for a client that is far behind in reading them. */
  #queueTurn(): void {
    const socket = this.#socket;
    if (socket.writableNeedDrain && socket.writableLength > this.#client.batchBytes) {
      socket.once('drain', () => this.#queueTurn());
      return;
    }
    this.#client.lanes.smallMessages.add(() => {
      this.#handle(this.#waiting.shift() as Received);
      if (this.#waiting.length > 0) this.#queueTurn();
      else this.#webSocket.resume();
    });
  }
}

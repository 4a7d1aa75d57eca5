import type { Socket } from 'node:net';
import type { Lane } from '../work/lanes.js';

export interface InputOwner {
  /** Where to queue the next read. Null while none is wanted: call `wake` when that changes. */
  inputLane(): Lane | null;
  sliceBytes(): number;
  /** Called when bytes have arrived. */
  recount(): void;
  /** Called before each slice is parsed. */
  noteSlice(length: number): void;
}

/**
 * Hands a socket's input to its parser a slice at a time, as tasks in a lane. Left alone, Node
 * parses all that every socket has sent before it does anything else, which can take seconds.
 * Unread input waits in the kernel, and TCP slows its sender down.
 */
export class SlicedInput {
  readonly #socket: Socket;
  readonly #owner: InputOwner;
  #bufferedBytes = 0;
  #hasUnread = false;
  #isPaused = false;
  #isQueued = false;

  constructor(socket: Socket, owner: InputOwner) {
    this.#socket = socket;
    this.#owner = owner;
  }

  /** Call this once the parser is listening. */
  start(): void {
    const socket = this.#socket;
    // With a 'readable' listener, a stream emits 'data' only when `read` is called...
    socket.on('readable', () => {
      this.#hasUnread = true;
      this.#bufferedBytes = Math.max(this.#bufferedBytes, socket.readableLength);
      this.#owner.recount();
      this.wake();
    });
    // ...and it ignores `pause` and `resume`, with which a parser says that it is behind.
    socket.pause = (): Socket => this.#setPaused(true);
    socket.resume = (): Socket => this.#setPaused(false);
    // Discarded, or `ws` would parse all that is left in one go.
    socket.once('close', () => void socket.read());
  }

  /** A buffer is freed only when all of it has been read, so this does not fall slice by slice. */
  get bufferedBytes(): number {
    return this.#bufferedBytes;
  }

  wake(): void {
    if (!this.#hasUnread || this.#isPaused || this.#isQueued) return;
    const lane = this.#owner.inputLane();
    this.#isQueued = lane !== null;
    lane?.add(() => this.#readSlice());
  }

  #setPaused(isPaused: boolean): Socket {
    this.#isPaused = isPaused;
    this.wake();
    return this.#socket;
  }

  #readSlice(): void {
    const socket = this.#socket;
    if (socket.destroyed) return;
    if (!this.#isPaused && this.#owner.inputLane()) {
      const size = Math.min(socket.readableLength, this.#owner.sliceBytes());
      this.#hasUnread = size < socket.readableLength;
      if (!this.#hasUnread) this.#bufferedBytes = 0;
      this.#owner.noteSlice(size);
      // Only a read with no size can reach the end of the stream.
      socket.read(this.#hasUnread ? size : undefined);
    }
    this.#isQueued = false;
    this.wake();
  }
}

/**
 * Makes the end of a socket's input, clean or by a reset, wait for a turn too. Closing takes Node
 * as long as a small request does, and a client can end thousands of connections at once.
 */
export function closeInTurn(socket: Socket, lane: Lane): void {
  const [push, destroy] = [socket.push.bind(socket), socket.destroy.bind(socket)];
  socket.push = (chunk: Buffer | null): boolean => {
    if (chunk) return push(chunk);
    lane.add(() => push(null));
    return false;
  };
  socket.destroy = (error?: NodeJS.ErrnoException): Socket => {
    if (error?.syscall !== 'read') return destroy(error);
    lane.add(() => destroy(error));
    return socket;
  };
}

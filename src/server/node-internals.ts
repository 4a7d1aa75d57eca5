// Everything that rests on what Node does not promise. `test/server` holds it on Node 20 and 24.
import { IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

/** Node's native side of a connection, before it has a `Socket`. */
interface Handle {
  getpeername(into: { address?: string }): void;
  close(): void;
}

interface Listener {
  onconnection: (error: number, handle?: Handle) => void;
}

/** A connection that has left the kernel's queue. Call one of its methods, once. */
export interface Arrival {
  /** Undefined if the other end has already reset it. */
  readonly address: string | undefined;
  /** Makes its socket, and emits the server's 'connection'. */
  open(): void;
  close(): void;
}

/** Lets the caller say when each new connection gets its socket, which is most of its cost. */
export function interceptArrivals(server: Server, onArrival: (arrival: Arrival) => void): void {
  server.on('listening', () => {
    const { _handle: listener } = server as Server & { _handle: Listener };
    const makeSocket = listener.onconnection.bind(listener);
    listener.onconnection = (error, handle): void => {
      if (!handle) return makeSocket(error);
      const peer: { address?: string } = {};
      handle.getpeername(peer);
      onArrival({
        address: peer.address,
        open: () => (server.listening ? makeSocket(error, handle) : handle.close()),
        close: () => handle.close(),
      });
    };
  });
}

/** Node would break off a reply when its client closes only the sending side. */
export function allowHalfOpen(server: Server): void {
  Object.assign(server, { httpAllowHalfOpen: true });
}

/**
 * Holds a socket's input back from its parser. Left alone, Node parses all that every socket has
 * sent before it does anything else, which can take seconds. One chunk is held here; the rest
 * waits in the kernel, and TCP slows its sender down.
 */
export class HeldInput {
  readonly #socket: Socket;
  readonly #push: Socket['push'];
  readonly #readMore: Socket['_read'];
  /** Null is the end of the input. */
  #chunk: Buffer | null | undefined;
  #passedBytes = 0;

  /** Call this once the HTTP parser is listening. `onChange` hears when `isReady` may have changed. */
  constructor(socket: Socket, onChange: () => void) {
    this.#socket = socket;
    this.#push = socket.push.bind(socket);
    this.#readMore = socket._read.bind(socket);
    socket._read = (): void => undefined;
    socket.push = (chunk: Buffer | null): boolean => {
      this.#chunk = chunk;
      onChange();
      // This tells Node to stop reading.
      return false;
    };
    // Until someone listens for 'data', the HTTP parser reads from the kernel by itself.
    socket.on('data', () => undefined).on('resume', onChange);
  }

  /** A chunk is freed only as a whole, so this does not fall slice by slice. */
  get bytes(): number {
    return this.#chunk?.length ?? 0;
  }

  /** Whether there is input, and its parser is not behind. */
  get isReady(): boolean {
    return this.#chunk !== undefined && this.#socket.readableFlowing === true;
  }

  /** Parses at most this many bytes. `beforeParsing` is told how many it will be. */
  pass(mostBytes: number, beforeParsing: (bytes: number) => void): void {
    const rest = this.#chunk?.subarray(this.#passedBytes);
    // A copy, or a parser that kept one byte of it would keep the whole chunk alive.
    const slice = rest ? Uint8Array.prototype.slice.call(rest, 0, mostBytes) : null;
    this.#passedBytes += mostBytes;
    if (this.#passedBytes >= this.bytes) {
      [this.#chunk, this.#passedBytes] = [undefined, 0];
      if (slice) this.#readMore(0);
    }
    beforeParsing(slice?.length ?? 0);
    this.#push(slice);
  }
}

/** How many chunks of a request's body have been parsed and not yet read. */
export function unreadChunks(request: IncomingMessage): number {
  return (request as IncomingMessage & { readableBuffer: unknown[] }).readableBuffer.length;
}

/** How many writes wait for the kernel to have room. */
export function unsentChunks(socket: Socket): number {
  type WithState = Socket & { _writableState: { bufferedRequestCount: number } };
  return (socket as WithState)._writableState.bufferedRequestCount;
}

/** Sends every `destroy` of a socket, Node's own too, to `intercept`, which must call `proceed`. */
export function interceptDestroy(
  socket: Socket,
  intercept: (error: NodeJS.ErrnoException | undefined, proceed: () => void) => void,
): void {
  const destroy = socket.destroy.bind(socket);
  let isIntercepting = false;
  socket.destroy = (error): Socket => {
    if (isIntercepting) return destroy(error);
    isIntercepting = true;
    intercept(error, () => destroy(error));
    isIntercepting = false;
    return socket;
  };
}

/**
 * A class of requests that are upgraded only where `isAllowed`. Node would upgrade any that asks,
 * even from behind another request, whose reply is still to be written to the same socket.
 */
export function upgradingOnly(
  isAllowed: (request: IncomingMessage) => boolean,
): typeof IncomingMessage {
  return class extends IncomingMessage {
    declare private wantsUpgrade: boolean | null;

    get upgrade(): boolean {
      if (!this.wantsUpgrade || !isAllowed(this)) return false;
      const { _httpMessage: reply } = this.socket as { _httpMessage?: ServerResponse | null };
      return !reply || reply.req === this;
    }

    set upgrade(wanted: boolean | null) {
      this.wantsUpgrade = wanted;
    }
  };
}

/** Node waits for a terminal to take its output, so one that is paused would stop the process. */
export function stopWaitingForTerminal(): void {
  const { _handle } = process.stdout as { _handle?: { setBlocking(isBlocking: boolean): void } };
  _handle?.setBlocking(false);
}

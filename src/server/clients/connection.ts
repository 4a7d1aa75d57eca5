import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyRequest } from 'fastify';
import { HeldInput, interceptDestroy, unreadChunks, unsentChunks } from '../node-internals.js';
import { writeProblem } from '../replies/errors.js';
import type { Lane } from '../work/lanes.js';
import { CUT_OFF, type Client, type Clients } from './client.js';
import * as footprint from './footprint.js';

/** The costliest input of this length, moves to grade or commands, takes a few milliseconds. */
const HTTP_SLICE_BYTES = 4096;
const STREAM_SLICE_BYTES = 128;

/** One TCP connection. It is read in its client's turns, and its memory counts as that client's. */
export class Connection {
  readonly socket: Socket;

  readonly #clients: Clients;
  readonly #input: HeldInput;
  /** The other end of the socket. */
  readonly #peer: Client;
  /** The peer; or, while a proxy has a request under way, the client that it came from. */
  #client: Client;

  /** The requests that have been parsed and have not begun, with the memory of each. */
  readonly #waiting = new Map<IncomingMessage, number>();
  /** The reply that is being worked on. */
  #reply: ServerResponse | undefined;
  #isReadQueued = false;
  #isStream = false;
  #isClosed = false;

  /** The length so far of a request's head that has not been parsed to its end. */
  #headLength = 0;
  #replyBytes = 0;
  #uploadBytes = 0;
  /** Unsent output that takes no memory of its own, as views of a cache do. */
  #sharedOutput = 0;
  #isOutputShared = false;
  #countedBytes = 0;

  constructor(socket: Socket, peer: Client, clients: Clients) {
    this.socket = socket;
    this.#clients = clients;
    this.#peer = this.#client = peer;
    this.#input = new HeldInput(socket, () => {
      this.recount();
      this.#queueRead();
    });
    interceptDestroy(socket, (error, proceed) => this.#beforeDestroy(error, proceed));
    socket.once('close', () => {
      this.#passTo(peer);
      this.#isClosed = true;
      this.recount();
      clients.leave(peer);
    });
    this.recount();
  }

  get client(): Client {
    return this.#client;
  }

  /** A request's head has been parsed. No more is read until it begins. */
  queueRequest(request: FastifyRequest): void {
    this.#waiting.set(request.raw, footprint.requestBytes(request, this.#headLength));
    this.#headLength = 0;
  }

  /** Behind a proxy, the request that is next in line says whose connection this is. */
  identify(key: () => string): void {
    if (this.#peer.isProxy && !this.#isClosed) this.#passTo(this.#clients.join(key()));
    this.recount();
  }

  beginRequest(reply: ServerResponse): void {
    this.#reply = reply;
    this.#replyBytes = this.#waiting.get(reply.req) ?? 0;
    this.#waiting.delete(reply.req);
    // First, because Node's own listener starts the next pipelined request.
    reply.prependOnceListener('finish', () => {
      this.#reply = undefined;
      this.#replyBytes = this.#uploadBytes = 0;
      this.#isOutputShared = false;
      this.#passTo(this.#peer);
      this.recount();
    });
    this.#queueRead();
  }

  /** Counts memory that is needed until the current reply, or the stream, has ended. */
  reserve(bytes: number): void {
    this.#replyBytes += bytes;
    this.recount();
  }

  /** Counts a body before it comes, so that an upload that is accepted is not cut off later. */
  reserveUpload(bytes: number): void {
    this.#uploadBytes = bytes;
    this.recount();
  }

  /** The current reply's bytes are a cache's, or have been reserved, so they are not counted again. */
  ignoreOutput(): void {
    this.#isOutputShared = true;
  }

  /** The same for a part of a stream's output. Call the result once that has been written. */
  ignoreOutputOf(bytes: number): () => void {
    this.#sharedOutput += bytes;
    return () => (this.#sharedOutput -= bytes);
  }

  /** From here on, the input is WebSocket frames. */
  upgrade(): void {
    this.#isStream = true;
  }

  /** What every stream needs is left out of the count, because their number has its own limit. */
  countAsStream(): void {
    this.reserve(-footprint.CONNECTION_BYTES - footprint.REQUEST_BYTES);
  }

  /** Brings the client's memory up to date, and cuts the connection if it has grown too far. */
  recount(): void {
    const change = this.#heldBytes() - this.#countedBytes;
    this.#countedBytes += change;
    this.#clients.hold(this.#client, change);
    if (change <= 0 || this.socket.destroyed) return;

    const problem = this.#clients.excess(this.#client, CUT_OFF);
    if (!problem) return;
    this.#clients.onCut(problem.body.code);
    if (this.#isStream || this.#reply?.headersSent) this.drop();
    else writeProblem(this.socket, problem);
  }

  /** A reset frees the kernel's buffers at once, and no client can take it for the end of a body. */
  drop(): void {
    const { socket } = this;
    // A socket that is already shutting down cannot be reset.
    if (socket.writableEnded || socket.destroyed) socket.destroy();
    else socket.resetAndDestroy();
  }

  #beforeDestroy(error: NodeJS.ErrnoException | undefined, proceed: () => void): void {
    // Closing takes as long as a small request, and a client can reset thousands of connections at once.
    if (error?.syscall === 'read') return this.#peer.lanes.connections.add(proceed);
    // HTTP/1.0 marks the end of a body by closing, so a reply that breaks off must end in a reset.
    if (this.#reply?.headersSent && this.#reply.req.httpVersion === '1.0') this.drop();
    proceed();
  }

  #canRead(): boolean {
    return this.#input.isReady && this.#waiting.size === 0 && !this.socket.destroyed;
  }

  #queueRead(): void {
    if (this.#isReadQueued || !this.#canRead()) return;
    this.#isReadQueued = true;
    this.#inputLane().add(() => {
      if (this.#canRead()) this.#readSlice();
      this.#isReadQueued = false;
      this.#queueRead();
    });
  }

  #inputLane(): Lane {
    const { lanes } = this.#client;
    if (this.#isStream) return lanes.smallMessages;
    return this.#isUploading() ? lanes.largeTransfers : lanes.connections;
  }

  #readSlice(): void {
    this.#input.pass(this.#isStream ? STREAM_SLICE_BYTES : HTTP_SLICE_BYTES, (length) => {
      if (!this.#isStream && !this.#isUploading()) this.#headLength += length;
    });
    this.recount();
  }

  #isUploading(): boolean {
    return this.#reply?.req.complete === false;
  }

  #heldBytes(): number {
    if (this.#isClosed) return 0;
    const { socket } = this;
    let bytes = footprint.CONNECTION_BYTES + this.#replyBytes;
    let chunks = unsentChunks(socket) + (this.#reply ? unreadChunks(this.#reply.req) : 0);
    for (const [request, requestBytes] of this.#waiting) {
      bytes += requestBytes;
      chunks += unreadChunks(request);
    }
    bytes += footprint.headBytes(this.#headLength) + Math.max(this.#input.bytes, this.#uploadBytes);
    if (!this.#isOutputShared) bytes += Math.max(0, socket.writableLength - this.#sharedOutput);
    return bytes + chunks * footprint.CHUNK_BYTES;
  }

  #passTo(client: Client): void {
    const previous = this.#client;
    this.#client = client;
    this.#clients.hold(previous, -this.#countedBytes);
    this.#clients.hold(client, this.#countedBytes);
    if (previous !== this.#peer) this.#clients.leave(previous);
  }
}

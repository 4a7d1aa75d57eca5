import type { IncomingMessage, ServerResponse } from 'node:http';
import type { WebSocket } from 'ws';
import { copyOf } from '../../notation/bytes.js';
import type { Problem } from '../../protocol/problems.js';
import type { PacedSocket, SocketOwner } from '../internals/paced-socket.js';
import { writeProblem } from '../replies/errors.js';
import type { Lane } from '../work/lanes.js';
import type { Client } from './client.js';
import type { Clients } from './clients.js';
import { Ledger } from './ledger.js';

/** The costliest input of this length, moves to grade or commands, takes a few milliseconds. */
const HTTP_SLICE_BYTES = 4096;
const STREAM_SLICE_BYTES = 128;

/** One TCP connection, which is read in its client's turns. */
export class Connection implements SocketOwner {
  readonly socket: PacedSocket;
  readonly memory: Ledger;

  readonly #clients: Clients;
  /** The other end of the socket. */
  readonly #peer: Client;
  /** Requests that have been parsed and have not begun. */
  #waitingRequests = 0;
  /** The last request that began. Its body may go on after its reply, to be discarded. */
  #request: IncomingMessage | undefined;
  /** The reply that is being worked on. */
  #reply: ServerResponse | undefined;
  #isReadQueued = false;
  #isStream = false;

  /** The peer must have been joined. It is left when the socket closes. */
  constructor(socket: PacedSocket, peer: Client, clients: Clients) {
    this.socket = socket;
    this.#clients = clients;
    this.#peer = peer;
    this.memory = new Ledger(socket, peer, clients, (problem) => this.#cut(problem));
    socket.start(this);
    socket.once('close', () => {
      this.memory.close();
      this.#belongTo(peer);
      clients.leave(peer);
    });
    this.memory.recount();
  }

  /** The peer; or, while a proxy has a request under way, the client that it came from. */
  get client(): Client {
    return this.memory.client;
  }

  /** A request's head has been parsed. No more is read until it begins. */
  queueRequest(request: IncomingMessage): void {
    this.#waitingRequests++;
    this.memory.addRequest(request);
  }

  /** Behind a proxy, the request that is next in line says whose connection this is. */
  identify(key: () => string): void {
    if (this.#peer.isProxy && !this.socket.destroyed) this.#belongTo(this.#clients.join(key()));
    this.memory.recount();
  }

  beginRequest(reply: ServerResponse): void {
    this.#request = reply.req;
    this.#reply = reply;
    this.#waitingRequests--;
    // First, because Node's own listener starts the next pipelined request.
    reply.prependOnceListener('finish', () => {
      this.#reply = undefined;
      this.#releaseIfIdle();
      this.memory.removeRequest(reply.req);
    });
    this.#queueRead();
  }

  /** From here on, the input is WebSocket frames. */
  upgrade(webSocket: WebSocket): void {
    this.#isStream = true;
    this.memory.addWebSocket(webSocket);
  }

  /** A reset frees the kernel's buffers at once, and no client can take it for the end of a body. */
  drop(): void {
    const { socket } = this;
    // A socket that is already shutting down cannot be reset.
    if (socket.writableEnded || socket.destroyed) socket.destroy();
    else socket.resetAndDestroy();
  }

  onInput(): void {
    this.memory.recount();
    this.#queueRead();
  }

  beforeDestroy(error: NodeJS.ErrnoException | undefined, proceed: () => void): void {
    // After a reset, it closes in the peer's turn, so that thousands at once do not delay others.
    if (error?.syscall === 'read') return this.#peer.lanes.connections.add(proceed);
    // HTTP/1.0 marks the end of a body by closing, so a reply that breaks off must end in a reset.
    if (this.#reply?.headersSent && this.#reply.req.httpVersion === '1.0') this.drop();
    proceed();
  }

  /** Closes it for want of memory, with the problem if nothing else has been sent. */
  #cut(problem: Problem): void {
    this.#clients.onCut(this.client, problem.body.code);
    if (this.#isStream || this.#reply?.headersSent) this.drop();
    else writeProblem(this.socket, problem);
  }

  #canRead(): boolean {
    return this.socket.isReady && this.#waitingRequests === 0;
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
    const { lanes } = this.client;
    if (this.#isStream) return lanes.smallMessages;
    return this.#isUploading() ? lanes.largeTransfers : lanes.connections;
  }

  #readSlice(): void {
    const slice = this.socket.takeSlice(this.#isStream ? STREAM_SLICE_BYTES : HTTP_SLICE_BYTES);
    if (slice && !this.#isStream && !this.#isUploading()) this.memory.addToHead(slice.length);
    // A stream's parser keeps the bytes of an unfinished frame, which would keep their chunk alive.
    this.socket.parseSlice(slice && this.#isStream ? copyOf(slice) : slice);
    this.#releaseIfIdle();
    this.memory.recount();
  }

  #isUploading(): boolean {
    return this.#request?.complete === false;
  }

  #releaseIfIdle(): void {
    if (this.#reply || this.#waitingRequests > 0 || this.#isUploading()) return;
    this.#request = undefined;
    this.#belongTo(this.#peer);
  }

  #belongTo(client: Client): void {
    const previous = this.client;
    this.memory.chargeTo(client);
    if (previous !== this.#peer) this.#clients.leave(previous);
  }
}

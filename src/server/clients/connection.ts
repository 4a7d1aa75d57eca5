import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { writeProblem } from '../replies/errors.js';
import type { Lane } from '../work/lanes.js';
import { CUT_OFF, type Client, type Clients } from './client.js';
import * as footprint from './footprint.js';
import { closeInTurn, SlicedInput, type InputOwner } from './input.js';
import { drop } from './reset.js';

/** Each is a few milliseconds of the costliest input: moves to grade, and commands. */
const HTTP_SLICE_BYTES = 4096;
const STREAM_SLICE_BYTES = 128;

/** One TCP connection, whose input and memory count towards a client. */
export class Connection implements InputOwner {
  readonly socket: Socket;

  readonly #clients: Clients;
  readonly #input: SlicedInput;
  /** The other end of the socket. A proxy stands in only while no request is under way. */
  readonly #peer: Client;
  #client: Client;

  /** The reply that is being worked on. */
  #reply: ServerResponse | undefined;
  #waitingRequests = 0;
  #isStream = false;
  #isClosed = false;

  /** The length so far of a request's head that has not been parsed to its end. */
  #headLength = 0;
  #fixedBytes = footprint.CONNECTION_BYTES;
  #replyBytes = 0;
  #uploadBytes = 0;
  /** Pending output that takes no memory of its own, as views of a cache do. */
  #sharedOutput = 0;
  #isOutputShared = false;
  #countedBytes = 0;

  constructor(socket: Socket, peer: Client, clients: Clients) {
    this.socket = socket;
    this.#clients = clients;
    this.#peer = this.#client = peer;
    this.#input = new SlicedInput(socket, this);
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

  startReading(): void {
    this.#input.start();
    closeInTurn(this.socket, this.#peer.heads);
  }

  /** A request's head has been parsed. No more is read until it begins. Returns its memory. */
  queueRequest(): number {
    const bytes = footprint.REQUEST_BYTES + footprint.headBytes(this.#headLength);
    this.#headLength = 0;
    this.#waitingRequests++;
    this.#fixedBytes += bytes;
    return bytes;
  }

  /** Behind a proxy, the request that is next in line says whose connection this is. */
  identify(key: () => string): void {
    if (this.#peer.isProxy && !this.#isClosed) this.#passTo(this.#clients.join(key()));
    this.recount();
  }

  beginRequest(reply: ServerResponse, requestBytes: number): void {
    this.#reply = reply;
    this.#waitingRequests--;
    this.#fixedBytes -= requestBytes;
    this.#replyBytes = requestBytes;
    // First, because Node's own listener starts the next pipelined request.
    reply.prependOnceListener('finish', () => {
      this.#reply = undefined;
      this.#replyBytes = this.#uploadBytes = 0;
      this.#isOutputShared = false;
      this.#passTo(this.#peer);
      this.recount();
    });
    this.#input.wake();
  }

  /** Counts memory that is needed until the current reply, or the stream, has ended. */
  reserve(bytes: number): void {
    this.#replyBytes += bytes;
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

  /** What every stream needs is left out of the count, because their number has its own limit. */
  countAsStream(): void {
    this.reserve(-footprint.CONNECTION_BYTES - footprint.REQUEST_BYTES);
  }

  /** Counts a body before it comes, so that an upload that is accepted is not cut off later. */
  reserveUpload(bytes: number): void {
    this.#uploadBytes = bytes;
    this.recount();
  }

  /** From here on, the input is WebSocket frames. */
  upgrade(): void {
    this.#isStream = true;
    this.socket.resume();
  }

  /** Brings the client's memory up to date, and cuts the connection if it has grown too far. */
  recount(): void {
    const change = this.#heldBytes() - this.#countedBytes;
    this.#countedBytes += change;
    this.#clients.hold(this.#client, change);
    if (change <= 0 || this.socket.destroyed) return;

    const problem = this.#clients.excess(this.#client, CUT_OFF);
    if (!problem) return;
    this.#clients.onCut(problem);
    if (this.#isStream || this.#reply?.headersSent) drop(this.socket);
    else writeProblem(this.socket, problem);
  }

  inputLane(): Lane | null {
    if (this.#waitingRequests > 0) return null;
    if (this.#isStream) return this.#client.live;
    return this.#isUploading() ? this.#client.bulk : this.#client.heads;
  }

  sliceBytes(): number {
    return this.#isStream ? STREAM_SLICE_BYTES : HTTP_SLICE_BYTES;
  }

  noteSlice(length: number): void {
    if (!this.#isStream && !this.#isUploading()) this.#headLength += length;
    this.recount();
  }

  #isUploading(): boolean {
    return this.#reply?.req.complete === false;
  }

  #heldBytes(): number {
    if (this.#isClosed) return 0;
    const input = Math.max(this.#input.bufferedBytes, this.#uploadBytes);
    const output = this.#isOutputShared
      ? 0
      : Math.max(0, this.socket.writableLength - this.#sharedOutput);
    const head = footprint.headBytes(this.#headLength);
    return this.#fixedBytes + this.#replyBytes + head + input + output;
  }

  #passTo(client: Client): void {
    const previous = this.#client;
    this.#client = client;
    this.#clients.hold(previous, -this.#countedBytes);
    this.#clients.hold(client, this.#countedBytes);
    if (previous !== this.#peer) this.#clients.leave(previous);
  }
}

import type { IncomingMessage } from 'node:http';
import type { WebSocket } from 'ws';
import type { Problem } from '../../protocol/problems.js';
import { unfinishedChunks, unreadChunks, unsentChunks } from '../internals/chunks.js';
import type { PacedSocket } from '../internals/paced-socket.js';
import type { Client } from './client.js';
import { CUT_FACTOR, type Clients } from './clients.js';
import * as footprint from './footprint.js';

/** Estimates the memory that one connection holds, and charges it to a client. */
export class Ledger {
  readonly #socket: PacedSocket;
  readonly #clients: Clients;
  readonly #onExcess: (problem: Problem) => void;
  #client: Client;
  #chargedBytes = 0;
  #isClosed = false;

  /** The length so far of a request's head that has not been parsed to its end. */
  #headLength = 0;
  /** The requests that have not been answered, with the memory of each. */
  readonly #requests = new Map<IncomingMessage, number>();
  #webSocket: WebSocket | undefined;
  #isOpenStream = false;

  // These last until the current reply has ended.
  #reservedBytes = 0;
  #uploadBytes = 0;
  /** Unsent output that takes no memory of its own, as views of a cache do. */
  #sharedOutput = 0;

  /** @param onExcess Called when the connection grows while its client holds far too much. */
  constructor(
    socket: PacedSocket,
    client: Client,
    clients: Clients,
    onExcess: (problem: Problem) => void,
  ) {
    this.#socket = socket;
    this.#client = client;
    this.#clients = clients;
    this.#onExcess = onExcess;
  }

  get client(): Client {
    return this.#client;
  }

  chargeTo(client: Client): void {
    this.#clients.hold(this.#client, -this.#chargedBytes);
    this.#clients.hold(client, this.#chargedBytes);
    this.#client = client;
  }

  addToHead(length: number): void {
    this.#headLength += length;
  }

  addRequest(request: IncomingMessage): void {
    this.#requests.set(request, footprint.requestBytes(request, this.#headLength));
    this.#headLength = 0;
  }

  removeRequest(request: IncomingMessage): void {
    this.#requests.delete(request);
    this.#reservedBytes = this.#uploadBytes = this.#sharedOutput = 0;
    this.recount();
  }

  addWebSocket(webSocket: WebSocket): void {
    this.#webSocket = webSocket;
  }

  /** Leaves out what every stream needs, because their number has its own limit. */
  markOpenStream(): void {
    this.#isOpenStream = true;
    this.recount();
  }

  /** Counts memory that is needed until the current reply, or the stream, has ended. */
  reserve(bytes: number): void {
    this.#reservedBytes += bytes;
    this.recount();
  }

  /** Counts a body before it comes, so that an upload that is accepted is not cut off later. */
  reserveUpload(request: IncomingMessage): void {
    this.#uploadBytes = footprint.uploadBytes(request);
    this.recount();
  }

  /** Leaves the current reply's bytes uncounted: they are a cache's, or have been reserved. */
  markOutputShared(): void {
    this.#sharedOutput = Infinity;
  }

  /** Leaves so many more of a stream's unsent bytes uncounted, or fewer if it is negative. */
  addSharedOutput(bytes: number): void {
    this.#sharedOutput += bytes;
  }

  close(): void {
    this.#isClosed = true;
    this.recount();
  }

  /** Brings the client's total up to date. */
  recount(): void {
    const change = (this.#isClosed ? 0 : this.#heldBytes()) - this.#chargedBytes;
    this.#chargedBytes += change;
    this.#clients.hold(this.#client, change);
    if (change <= 0 || this.#socket.destroyed) return;
    const problem = this.#clients.memoryRefusal(this.#client, CUT_FACTOR);
    if (problem) this.#onExcess(problem);
  }

  #heldBytes(): number {
    const socket = this.#socket;
    let chunks = unsentChunks(socket) + (this.#webSocket ? unfinishedChunks(this.#webSocket) : 0);
    let bytes = this.#reservedBytes + footprint.headBytes(this.#headLength);
    for (const [request, requestBytes] of this.#requests) {
      bytes += requestBytes;
      chunks += unreadChunks(request);
    }
    bytes += this.#isOpenStream ? -footprint.REQUEST_BYTES : footprint.CONNECTION_BYTES;
    bytes += Math.max(socket.heldBytes, this.#uploadBytes);
    bytes += Math.max(0, socket.writableLength - this.#sharedOutput);
    return bytes + chunks * footprint.CHUNK_BYTES;
  }
}

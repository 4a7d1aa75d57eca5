import type { Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { ProblemCode } from '../../protocol/problems.js';
import { writeProblem } from '../replies/errors.js';
import { noteAccepted } from '../scheduler/lanes.js';
import { clientKey } from './address.js';
import { CONNECTION_BYTES } from './charges.js';
import type { Client } from './client.js';
import { PROXIES, type Charge, type Clients } from './clients.js';

/** Past a memory limit, requests are refused. Past this multiple of it, connections are closed. */
const CUT_FACTOR = 1.25;

export interface Connection {
  /** The charge for the socket itself. It goes to the peer, which may be a proxy. */
  readonly charge: Charge;
  /** The charges of its unanswered requests. There are several when its client pipelines. */
  readonly requests: Set<Charge>;
}

/** Called for each connection that a limit closes, since no route or hook sees it. */
type OnCut = (client: Client, reason: ProblemCode) => void;

/** The open connections, upgraded or not. */
export class Connections {
  readonly open = new Map<Socket, Connection>();
  readonly #clients: Clients;
  readonly #onCut: OnCut;

  constructor(clients: Clients, onCut: OnCut) {
    this.#clients = clients;
    this.#onCut = onCut;
  }

  watch(server: Server, isProxy: (address?: string) => boolean): void {
    server.on('connection', (socket) => {
      noteAccepted();
      const address = socket.remoteAddress;
      this.#add(socket, isProxy(address) ? PROXIES : clientKey(address));
    });
  }

  /** Keeps a request's charge until its reply, or its connection, has ended. */
  addRequest({ requests }: Connection, reply: ServerResponse, charge: Charge): void {
    requests.add(charge);
    reply.on('close', () => {
      requests.delete(charge);
      charge.release();
    });
    if (requests.size > 1) this.#cutIfFlooding(charge.client);
  }

  #add(socket: Socket, key: string): void {
    const charge = this.#clients.charge(key, CONNECTION_BYTES);
    const requests = new Set<Charge>();
    this.open.set(socket, { charge, requests });
    socket.on('close', () => {
      this.open.delete(socket);
      for (const each of [charge, ...requests]) each.release();
    });

    const problem = this.#clients.refusal(charge.client, CUT_FACTOR);
    if (!problem) return;
    this.#onCut(charge.client, problem.body.code);
    writeProblem(socket, problem);
  }

  /**
   * Closes all the connections of a client that pipelines far past its limit. Node parses every
   * pipelined request that arrives and cannot be paused, so each connection could add thousands
   * more.
   */
  #cutIfFlooding(client: Client): void {
    const problem = this.#clients.refusal(client, CUT_FACTOR);
    if (!problem) return;
    for (const [socket, { charge, requests }] of this.open) {
      // A proxy's connection belongs to the client whose request it carries.
      const [owner = charge] = requests;
      if (owner.client !== client || socket.destroyed) continue;
      this.#onCut(client, problem.body.code);
      drop(socket);
    }
  }
}

/**
 * Resets a connection. That frees the kernel's buffers at once, and the client cannot mistake it
 * for the end of a body.
 */
export function drop(socket: Socket): void {
  // A socket that is already shutting down cannot be reset.
  if (socket.writableEnded || socket.destroyed) socket.destroy();
  else socket.resetAndDestroy();
}

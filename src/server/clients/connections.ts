import type { Socket } from 'node:net';
import type { FastifyBaseLogger, FastifyInstance } from 'fastify';

const CHECKS_PER_STALL = 60;

interface Progress {
  written: number;
  idleChecks: number;
}

/**
 * Watches every TCP connection, upgraded or not, and drops those whose output is stuck.
 * Node's own timeout can take twice as long, and any incoming byte resets it.
 */
export class Connections {
  readonly #open = new Map<Socket, Progress>();
  readonly #log: FastifyBaseLogger;

  constructor({ server, log }: FastifyInstance, stallMs: number) {
    this.#log = log;
    server.on('connection', (socket: Socket) => {
      this.#open.set(socket, { written: 0, idleChecks: 0 });
      socket.once('close', () => this.#open.delete(socket));
    });
    server.once('listening', () => {
      const timer = setInterval(() => this.#dropStalled(), stallMs / CHECKS_PER_STALL);
      server.once('close', () => clearInterval(timer));
    });
  }

  dropAll(): void {
    for (const socket of this.#open.keys()) drop(socket);
  }

  #dropStalled(): void {
    for (const [socket, progress] of this.#open) {
      if (socket.writableLength === 0) {
        progress.idleChecks = 0;
        continue;
      }
      const written = socket.bytesWritten - socket.writableLength;
      progress.idleChecks = written === progress.written ? progress.idleChecks + 1 : 0;
      progress.written = written;
      if (progress.idleChecks < CHECKS_PER_STALL) continue;
      this.#log.info({ remoteAddress: socket.remoteAddress }, 'dropped a stalled connection');
      drop(socket);
    }
  }
}

/** A reset frees the kernel's buffers at once, and no client can take it for the end of a body. */
export function drop(socket: Socket): void {
  // A socket that is already shutting down cannot be reset.
  if (socket.writableEnded || socket.destroyed) socket.destroy();
  else socket.resetAndDestroy();
}

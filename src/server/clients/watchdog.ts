import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { drop, type Connections } from './connections.js';

const CHECKS_PER_STALL = 60;

interface Progress {
  readonly written: number;
  idleChecks: number;
}

/**
 * Drops the connections whose output has been stuck for `stallMs`. Node's own timeout can take
 * twice as long, and any incoming byte resets it.
 */
export function startWatchdog(
  { server, log }: FastifyInstance,
  connections: Connections,
  stallMs: number,
): void {
  const backlogs = new WeakMap<Socket, Progress>();

  function isStalled(socket: Socket): boolean {
    if (socket.writableLength === 0) return false;
    const written = socket.bytesWritten - socket.writableLength;
    const progress = backlogs.get(socket);
    if (progress?.written === written) return ++progress.idleChecks >= CHECKS_PER_STALL;
    backlogs.set(socket, { written, idleChecks: 0 });
    return false;
  }

  function check(): void {
    for (const socket of connections.open.keys()) {
      if (!isStalled(socket)) continue;
      log.info({ remoteAddress: socket.remoteAddress }, 'dropped a stalled connection');
      drop(socket);
    }
  }

  // HTTP/1.0 marks the end of a body by closing, so a reply that breaks off must end in a reset.
  server.on('timeout', (socket: Socket) => {
    if (socket.writableLength > 0) drop(socket);
    else socket.destroy();
  });
  server.once('listening', () => {
    const timer = setInterval(check, stallMs / CHECKS_PER_STALL);
    server.once('close', () => clearInterval(timer));
  });
}

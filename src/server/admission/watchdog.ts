import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { drop, type Connections } from './connections.js';
import { writeTimeoutMs } from './write-timeout.js';

const CHECKS_PER_STALL = 60;

interface Progress {
  readonly written: number;
  idleMs: number;
}

/**
 * Drops the connections whose output has been stuck for too long. Node's own timeout is too
 * short for a slow reader, and any incoming byte resets it.
 */
export function startWatchdog(
  { server, log }: FastifyInstance,
  connections: Connections,
  stallMs: number,
): void {
  const backlogs = new WeakMap<Socket, Progress>();
  const checkMs = stallMs / CHECKS_PER_STALL;

  function isStalled(socket: Socket): boolean {
    if (socket.writableLength === 0) return false;
    const written = socket.bytesWritten - socket.writableLength;
    const progress = backlogs.get(socket);
    if (progress?.written !== written) {
      backlogs.set(socket, { written, idleMs: 0 });
      return false;
    }
    progress.idleMs += checkMs;
    return progress.idleMs >= writeTimeoutMs(stallMs, socket.bytesWritten);
  }

  function check(): void {
    for (const socket of connections.open.keys()) {
      if (!isStalled(socket)) continue;
      log.info({ remoteAddress: socket.remoteAddress }, 'dropped a stalled connection');
      drop(socket);
    }
  }

  // With a listener here, Node no longer closes a quiet socket itself.
  server.on('timeout', (socket: Socket) => {
    if (socket.writableLength === 0) socket.destroy();
  });
  server.once('listening', () => {
    const timer = setInterval(check, checkMs);
    server.once('close', () => clearInterval(timer));
  });
}

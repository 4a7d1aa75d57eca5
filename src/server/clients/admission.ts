import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { drop } from './connections.js';

const MOST_WAITING = 1000;

/**
 * Makes a pipelined request wait until the replies before it are sent. Node would start them all
 * at once, and one socket could then hold any number of bodies and gzip streams.
 */
export function registerPipelining(app: FastifyInstance): void {
  const waiting = new WeakMap<Socket, number>();

  function count(socket: Socket, change: number): number {
    const total = (waiting.get(socket) ?? 0) + change;
    waiting.set(socket, total);
    return total;
  }

  app.addHook('onRequest', ({ raw: { socket } }, reply, done) => {
    if (reply.raw.socket) return done();
    if (count(socket, 1) > MOST_WAITING) return drop(socket);
    reply.raw.once('socket', () => {
      count(socket, -1);
      // Node is still handing the socket over, and would finish a reply sent now twice.
      setImmediate(done);
    });
  });
}

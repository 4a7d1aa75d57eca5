import type { Server } from 'node:http';
import { PacedSocket } from './paced-socket.js';

/** Node's native side of a connection, before it has a socket. */
interface Handle {
  getpeername(into: { address?: string }): void;
  close(): void;
}

type ServerInternals = Server & {
  _handle: { onconnection: (error: number, handle?: Handle) => void };
  _connections: number;
};

/** A connection that has left the kernel's queue. Call one of its methods, once. */
export interface Arrival {
  /** Undefined if the other end has already reset it. */
  readonly address: string | undefined;
  /** Makes its socket, and gives that to the server's HTTP parser. */
  open(): PacedSocket;
  close(): void;
}

/** Lets the caller say when each new connection gets its socket, which is most of its cost. */
export function interceptArrivals(server: Server, onArrival: (arrival: Arrival) => void): void {
  const internals = server as ServerInternals;

  function open(handle: Handle): PacedSocket {
    // As Node does, so that a closing server waits for it.
    const socket = Object.assign(new PacedSocket(handle), { _server: server });
    internals._connections++;
    server.emit('connection', socket.setNoDelay());
    return socket;
  }

  server.on('listening', () => {
    const listener = internals._handle;
    const reportFailure = listener.onconnection.bind(listener);
    listener.onconnection = (error, handle): void => {
      if (!handle) return reportFailure(error);
      const peer: { address?: string } = {};
      handle.getpeername(peer);
      onArrival({ address: peer.address, open: () => open(handle), close: () => handle.close() });
    };
  });
}

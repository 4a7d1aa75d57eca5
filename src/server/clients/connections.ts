import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { allowHalfOpen, interceptArrivals } from '../node-internals.js';
import { noteAccepted } from '../work/lanes.js';
import { clientKey } from './address.js';
import { Client, type Clients } from './client.js';
import { Connection } from './connection.js';

export type Connections = ReadonlyMap<Socket, Connection>;

/** Keeps a map of every open TCP connection, upgraded or not. */
export function trackConnections(
  server: Server,
  clients: Clients,
  isProxy: (address?: string) => boolean,
): Connections {
  const connections = new Map<Socket, Connection>();
  const proxies = new Client('proxies', true);
  const join = (address?: string): Client =>
    isProxy(address) ? proxies : clients.join(clientKey(address));

  // The kernel queues new connections in one line for all clients. So each leaves that line at
  // once, and waits in its client's lane to be opened.
  interceptArrivals(server, (arrival) => {
    noteAccepted();
    if (arrival.address === undefined) return arrival.close();
    const peer = join(arrival.address);
    if (clients.hasTooManyConnections(peer)) {
      clients.onCut('rate-limited');
      arrival.close();
      clients.leave(peer);
      return;
    }
    peer.lanes.connections.add(() => {
      arrival.open();
      clients.leave(peer);
    });
  });

  allowHalfOpen(server);
  server.on('connection', (socket: Socket) => {
    connections.set(socket, new Connection(socket, join(socket.remoteAddress), clients));
    socket.once('close', () => connections.delete(socket));
  });
  return connections;
}

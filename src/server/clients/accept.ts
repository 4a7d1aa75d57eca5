import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { interceptArrivals, type Arrival } from '../internals/arrivals.js';
import { allowHalfOpen } from '../internals/node.js';
import { noteAccepted } from '../work/lanes.js';
import { clientKey } from './address.js';
import { Client } from './client.js';
import type { Clients } from './clients.js';
import { Connection } from './connection.js';

export type Connections = ReadonlyMap<Socket, Connection>;

/** Opens each connection in its client's turn. Returns a map of those that are open, upgraded or not. */
export function acceptConnections(
  server: Server,
  clients: Clients,
  isProxy: (address?: string) => boolean,
): Connections {
  const connections = new Map<Socket, Connection>();
  const proxies = new Client('proxies', true);

  function open(arrival: Arrival, peer: Client): void {
    const socket = arrival.open();
    connections.set(socket, new Connection(socket, peer, clients));
    socket.once('close', () => connections.delete(socket));
  }

  function turnAway(arrival: Arrival, peer: Client): void {
    arrival.close();
    clients.leave(peer);
  }

  allowHalfOpen(server);
  // The kernel queues new connections in one line for all clients, so each must leave it at once.
  interceptArrivals(server, (arrival) => {
    const { address } = arrival;
    noteAccepted();
    if (address === undefined) return arrival.close();
    const peer = isProxy(address) ? proxies : clients.join(clientKey(address));
    if (clients.hasTooManyConnections(peer)) {
      clients.onCut(peer, 'rate-limited');
      return turnAway(arrival, peer);
    }
    peer.lanes.connections.add(() => (server.listening ? open : turnAway)(arrival, peer));
  });
  return connections;
}

import type { Server } from 'node:http';
import type { Socket } from 'node:net';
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

  // A client that has closed only its sending side still wants the whole reply.
  Object.assign(server, { httpAllowHalfOpen: true });

  server.on('connection', (socket: Socket) => {
    noteAccepted();
    const address = socket.remoteAddress;
    const peer = isProxy(address) ? proxies : clients.join(clientKey(address));
    connections.set(socket, new Connection(socket, peer, clients));
    socket.once('close', () => connections.delete(socket));
  });
  // Nothing listens to an upgraded socket until `ws` has taken it over.
  server.prependListener('upgrade', (_request, socket) => socket.pause());
  return connections;
}

import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { noteAccepted } from '../work/lanes.js';
import { clientKey } from './address.js';
import { Client, type Clients } from './client.js';
import { Connection } from './connection.js';

export type Connections = ReadonlyMap<Socket, Connection>;

/** A socket's error is followed by its close, which is all that matters here. */
function ignore(): void {}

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

  // Connections are accepted in one line for all clients, so each must leave that line quickly.
  // Setting up its HTTP parser and reading from it are left to its client's turn.
  Object.assign(server, { pauseOnConnect: true });
  const httpListeners = server.listeners('connection');
  server.removeAllListeners('connection');

  server.on('connection', (socket: Socket) => {
    noteAccepted();
    const address = socket.remoteAddress;
    const peer = isProxy(address) ? proxies : clients.join(clientKey(address));
    const connection = new Connection(socket, peer, clients);
    connections.set(socket, connection);
    socket.on('error', ignore).once('close', () => connections.delete(socket));

    peer.heads.add(() => {
      if (socket.destroyed) return;
      for (const listener of httpListeners) listener.call(server, socket);
      connection.startReading();
    });
  });
  // Nothing listens to an upgraded socket until `ws` has taken it over.
  server.prependListener('upgrade', (_request, socket) => socket.pause());
  return connections;
}

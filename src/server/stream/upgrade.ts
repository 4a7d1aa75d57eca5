import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import websocket from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { MAX_COMMAND_BYTES } from '../../protocol/limits.js';
import { Problem } from '../../protocol/problems.js';
import { ROUTES } from '../../protocol/routes.js';
import type { Connections } from '../admission/connections.js';
import { upgradingOnly } from '../node-quirks.js';
import { writeProblem } from '../replies/errors.js';

/** How long a client gets to answer a close frame. */
const CLOSE_TIMEOUT_MS = 3000;

/** The most fragments in one command. Each takes far more memory than its length. */
const MAX_PARTS = 256;

/**
 * Returns a request class that upgrades only WebSocket handshakes to the stream route. Java and
 * `curl --http2` add `Upgrade: h2c` to ordinary requests, which the plugin would refuse. A
 * pipelined handshake is not upgraded either, because earlier replies still need the socket.
 */
export function streamAwareRequest(
  connections: Connections,
  basePath: string,
): typeof IncomingMessage {
  return upgradingOnly(
    ({ method, headers, url, socket }) =>
      method === 'GET' &&
      headers.upgrade?.toLowerCase() === 'websocket' &&
      url?.split('?')[0] === basePath + ROUTES.stream.path &&
      connections.open.get(socket)?.requests.size === 0,
  );
}

export async function registerUpgrades(app: FastifyInstance): Promise<void> {
  const options = {
    maxPayload: MAX_COMMAND_BYTES,
    maxFragments: MAX_PARTS,
    maxBufferedChunks: MAX_PARTS,
    // `CommandQueue` answers pings instead, in the client's turn.
    autoPong: false,
    closeTimeout: CLOSE_TIMEOUT_MS,
    clientTracking: false,
  };
  await app.register(websocket, {
    options,
    // `ws` has already closed the socket with the right code, and the fault is the client's.
    errorHandler: (error, _socket, request) => request.log.debug({ err: error }, 'broken stream'),
  });
  app.websocketServer.on('wsClientError', refuseHandshake);
}

function refuseHandshake(error: Error, socket: Duplex): void {
  const problem = new Problem(
    'invalid-request',
    `The WebSocket handshake is malformed: ${error.message}.`,
  );
  writeProblem(socket, problem, 'Sec-WebSocket-Version: 13');
}

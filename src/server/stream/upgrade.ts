import type { Duplex } from 'node:stream';
import websocket from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { MAX_COMMAND_BYTES } from '../../protocol/limits.js';
import { Problem } from '../../protocol/problems.js';
import { ROUTES } from '../../protocol/routes.js';
import { upgradingOnly } from '../internals/node.js';
import { writeProblem } from '../replies/errors.js';

/** How long a client gets to answer a close frame. */
const CLOSE_TIMEOUT_MS = 3000;

/**
 * Only the stream upgrades. The WebSocket plugin would otherwise get, and refuse, the `Upgrade: h2c`
 * that Java and `curl --http2` add to ordinary requests.
 */
export const StreamAwareRequest = upgradingOnly(
  ({ method, headers, url }) =>
    method === 'GET' &&
    headers.upgrade?.toLowerCase() === 'websocket' &&
    url?.split('?')[0] === ROUTES.stream.path,
);

export async function registerUpgrades(app: FastifyInstance): Promise<void> {
  const options = {
    maxPayload: MAX_COMMAND_BYTES,
    closeTimeout: CLOSE_TIMEOUT_MS,
    // A session answers pings itself, so that it can count the pongs that go unread.
    autoPong: false,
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

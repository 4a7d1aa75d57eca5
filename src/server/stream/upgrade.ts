import { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import websocket from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { MAX_COMMAND_BYTES } from '../../protocol/limits.js';
import { Problem, PROBLEM_MEDIA_TYPE } from '../../protocol/problems.js';
import { ROUTES } from '../../protocol/routes.js';

/** How long a client gets to answer a close frame. */
const CLOSE_TIMEOUT_MS = 3000;

/**
 * Node hands every request with an Upgrade header to the WebSocket plugin, which would refuse the
 * `Upgrade: h2c` that Java and `curl --http2` add to ordinary requests. Only the stream upgrades.
 */
export class StreamAwareRequest extends IncomingMessage {
  declare private wantsUpgrade: boolean | null;

  get upgrade(): boolean {
    return (
      this.wantsUpgrade === true &&
      this.method === 'GET' &&
      this.headers.upgrade?.toLowerCase() === 'websocket' &&
      this.url?.split('?')[0] === ROUTES.stream.path
    );
  }

  set upgrade(wanted: boolean | null) {
    this.wantsUpgrade = wanted;
  }
}

export async function registerUpgrades(app: FastifyInstance): Promise<void> {
  const options = {
    maxPayload: MAX_COMMAND_BYTES,
    closeTimeout: CLOSE_TIMEOUT_MS,
    // One message per turn of the event loop, so that a flood of them delays nobody else.
    allowSynchronousEvents: false,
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
  const body = JSON.stringify(problem.body);
  const head = [
    'HTTP/1.1 400 Bad Request',
    'Connection: close',
    'Cache-Control: no-store',
    'Sec-WebSocket-Version: 13',
    `Content-Type: ${PROBLEM_MEDIA_TYPE}`,
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
}

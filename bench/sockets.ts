import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Server } from './servers.js';

export const UPGRADE = [
  'Connection: Upgrade',
  'Upgrade: websocket',
  'Sec-WebSocket-Version: 13',
  `Sec-WebSocket-Key: ${'A'.repeat(22)}==`,
];

const scratch = Buffer.alloc(1024 * 1024);

/** Sends a GET and discards what comes back unparsed, so that the reader is never the slow end. */
export function drain(
  server: Server,
  path: string,
  headers: string[] = [],
  onBytes?: (bytes: Buffer) => void,
): Socket {
  const callback = (length: number): boolean => {
    onBytes?.(scratch.subarray(0, length));
    return true;
  };
  const socket = connect({
    port: server.port,
    host: '127.0.0.1',
    onread: { buffer: scratch, callback },
  });
  socket.write([`GET ${path} HTTP/1.1`, 'Host: bench', ...headers, '', ''].join('\r\n'));
  return socket;
}

/** Resolves to the bytes that a whole reply took, and fails unless it is a 200 that ends cleanly. */
export async function download(
  server: Server,
  path: string,
  headers: string[] = [],
): Promise<number> {
  let status: string | undefined;
  const socket = drain(server, path, ['Connection: close', ...headers], (bytes) => {
    status ??= bytes.toString('latin1', 9, 12);
  });
  await once(socket, 'close');
  if (status !== '200') throw new Error(`${path} answered ${status}.`);
  return socket.bytesRead;
}

export async function megabytesPerSecond(socket: Socket, seconds: number): Promise<number> {
  const start = performance.now();
  await sleep(seconds * 1000);
  const rate = socket.bytesRead / 1000 / (performance.now() - start);
  socket.destroy();
  return rate;
}

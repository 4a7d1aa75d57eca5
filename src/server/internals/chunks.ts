// How many buffers are queued in places that have no public count.
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';

/** Those of a request's body that have been parsed and not yet read. */
export function unreadChunks(request: IncomingMessage): number {
  return (request as IncomingMessage & { readableBuffer: unknown[] }).readableBuffer.length;
}

/** The writes that wait for the kernel to have room. */
export function unsentChunks(socket: Socket): number {
  type WithState = Socket & { _writableState: { bufferedRequestCount: number } };
  return (socket as WithState)._writableState.bufferedRequestCount;
}

/** The pieces of a message that has not ended. */
export function unfinishedChunks(socket: WebSocket): number {
  type WithReceiver = WebSocket & { _receiver?: { _buffers?: unknown[]; _fragments?: unknown[] } };
  const receiver = (socket as WithReceiver)._receiver;
  return (receiver?._buffers?.length ?? 0) + (receiver?._fragments?.length ?? 0);
}

import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

/** A reset frees the kernel's buffers at once, and no client can take it for the end of a body. */
export function drop(socket: Socket): void {
  // A socket that is already shutting down cannot be reset.
  if (socket.writableEnded || socket.destroyed) socket.destroy();
  else socket.resetAndDestroy();
}

/** HTTP/1.0 marks the end of a body by closing, so a reply that breaks off must end in a reset. */
export function resetIfCutShort(socket: Socket, reply: ServerResponse): void {
  const destroy = socket.destroy.bind(socket);
  const restore = (): void => void (socket.destroy = destroy);
  socket.destroy = (error): Socket => {
    restore();
    if (reply.headersSent) drop(socket);
    return destroy(error);
  };
  reply.once('finish', restore);
}

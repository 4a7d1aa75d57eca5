// What the socket allows: one ready buffer, of the size that the path names, and no work at all.
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';

const buffers = new Map<string, Buffer>();

function bufferFor(path = ''): Buffer {
  let buffer = buffers.get(path);
  if (!buffer) buffers.set(path, (buffer = Buffer.alloc(Number(path.slice(1)) || 0, 'x')));
  return buffer;
}

const server = createServer((request, response) => response.end(bufferFor(request.url)));

new WebSocketServer({ server }).on('connection', (socket, request) => {
  const buffer = bufferFor(request.url);
  const send = (): void =>
    socket.send(buffer, { binary: false }, (error) => error ?? setImmediate(send));
  socket.on('error', () => socket.terminate());
  send();
});

server.listen(Number(process.env.PORT), '127.0.0.1');

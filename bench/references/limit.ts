// What the socket allows: one ready buffer, of the size that the path names, and no work at all.
// A WebSocket with a `rate` gets one ready move at that rate instead.
import { createServer } from 'node:http';
import { WebSocketServer, type WebSocket } from 'ws';

const PACED_MESSAGE =
  '{"type":"moves","offset":"12345678901234567890","moves":[{"disk":1,"from":"A","to":"B"}]}';

const buffers = new Map<string, Buffer>();

function bufferFor(path = ''): Buffer {
  let buffer = buffers.get(path);
  if (!buffer) buffers.set(path, (buffer = Buffer.alloc(Number(path.slice(1)) || 0, 'x')));
  return buffer;
}

const server = createServer((request, response) => response.end(bufferFor(request.url)));

function sendAtFullSpeed(socket: WebSocket, buffer: Buffer): void {
  socket.send(buffer, { binary: false }, (error) => {
    if (!error) setImmediate(sendAtFullSpeed, socket, buffer);
  });
}

function sendPaced(socket: WebSocket, rate: number): void {
  const timer = setInterval(() => socket.send(PACED_MESSAGE), 1000 / rate);
  socket.on('close', () => clearInterval(timer)).send(PACED_MESSAGE);
}

new WebSocketServer({ server }).on('connection', (socket, { url = '' }) => {
  const rate = /rate=(\d+)/.exec(url)?.[1];
  socket.on('error', () => socket.terminate());
  if (rate) sendPaced(socket, Number(rate));
  else sendAtFullSpeed(socket, bufferFor(url));
});

server.listen(Number(process.env.PORT), '127.0.0.1');

// What the socket allows: one ready buffer, of the size that the path names, and no work at all.
// A WebSocket with a `rate` gets one ready move at that rate instead, and those with a `startAt`
// share one timer.
import { createServer } from 'node:http';
import { WebSocketServer, type WebSocket } from 'ws';

const PACED_MESSAGE =
  '{"type":"moves","offset":"12345678901234567890","moves":[{"disk":1,"from":"A","to":"B"}]}';

const room: WebSocket[] = [];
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

function sendTogether(startAt: number, rate: number): void {
  const interval = 1000 / rate;
  const message = Buffer.from(PACED_MESSAGE);
  let due = startAt + Math.ceil((Date.now() - startAt) / interval) * interval;
  setTimeout(function sendToAll() {
    for (const socket of room) socket.send(message, { binary: false });
    due += interval;
    setTimeout(sendToAll, due - Date.now());
  }, due - Date.now());
}

function joinRoom(socket: WebSocket, startAt: number, rate: number): void {
  if (room.push(socket) === 1) sendTogether(startAt, rate);
}

new WebSocketServer({ server }).on('connection', (socket, { url = '' }) => {
  const rate = /rate=(\d+)/.exec(url)?.[1];
  const startAt = /startAt=(\d+)/.exec(url)?.[1];
  socket.on('error', () => socket.terminate());
  if (startAt) joinRoom(socket, Number(startAt), Number(rate));
  else if (rate) sendPaced(socket, Number(rate));
  else sendAtFullSpeed(socket, bufferFor(url));
});

server.listen(Number(process.env.PORT), '127.0.0.1');

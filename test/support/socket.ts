import { on, once } from 'node:events';
import { connect } from 'node:net';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { SERVER_MESSAGES } from '../../src/protocol/messages.js';

/** A real WebSocket whose messages queue, each checked against its schema. */
export function openStream(service, query, options = {}) {
  const socket = new WebSocket(`${service.url.replace('http', 'ws')}/v1/stream?${query}`, options);
  const messages = on(socket, 'message', { close: ['close'] });
  const closed = new Promise((resolve) => socket.on('close', resolve));
  socket.on('error', () => {});
  onTestFinished(() => socket.terminate());

  async function next() {
    const { value, done } = await messages.next();
    if (done) throw new Error(`The stream closed with ${String(await closed)}.`);
    const message = JSON.parse(value[0]);
    return SERVER_MESSAGES[message.type].strict().parse(message);
  }

  /** The messages up to and including the first that matches. */
  async function until(matches) {
    const seen = [await next()];
    while (!matches(seen.at(-1))) seen.push(await next());
    return seen;
  }

  const send = (command) => socket.send(JSON.stringify(command));
  let lastId = 0;

  /** Sends a command; resolves to the messages up to its answer. */
  function ask(command) {
    const id = `ask-${++lastId}`;
    send({ ...command, id });
    return until((message) => message.id === id);
  }

  return { socket, closed, next, until, send, ask };
}

export function movesIn(messages) {
  return messages.flatMap((message) => message.moves ?? []);
}

/** A TCP connection that has sent `text`, and reads only once it is resumed or listened to. */
export async function openTcp(service, text) {
  const socket = connect(service.port, '127.0.0.1');
  socket.on('error', () => {});
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  socket.write(text);
  return socket;
}

export function get(path, ...headers) {
  return [`GET ${path} HTTP/1.1`, 'Host: test', ...headers, '', ''].join('\r\n');
}

export function handshake(query, ...headers) {
  return get(
    `/v1/stream?${query}`,
    'Connection: Upgrade',
    'Upgrade: websocket',
    'Sec-WebSocket-Version: 13',
    `Sec-WebSocket-Key: ${'A'.repeat(22)}==`,
    ...headers,
  );
}

export function connectionCount(service) {
  return new Promise((resolve) =>
    service.app.server.getConnections((_error, count) => resolve(count)),
  );
}

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

const REFUSAL =
  'HTTP/1.1 401 Unauthorized\r\nwww-authenticate: Basic\r\nconnection: close\r\ncontent-length: 0\r\n\r\n';

/** Lets a connection through to the service if its first request has this authorization. */
export async function startGateway(service, authorization) {
  const sockets = [];
  const gateway = createServer((client) => {
    sockets.push(client.on('error', () => {}));
    client.once('data', (head) => {
      const given = /^authorization: (.*)$/im.exec(String(head))?.[1];
      if (given !== authorization) return void client.end(REFUSAL);
      const upstream = connect(service.port, '127.0.0.1').on('error', () => client.destroy());
      sockets.push(upstream);
      upstream.write(head);
      client.pipe(upstream).pipe(client);
    });
  });
  await once(gateway.listen(0, '127.0.0.1'), 'listening');
  const dropAll = () => sockets.splice(0).forEach((socket) => socket.destroy());
  onTestFinished(() => (dropAll(), void gateway.close()));
  return { host: `127.0.0.1:${gateway.address().port}`, dropAll };
}

import { once } from 'node:events';
import { expect, test } from 'vitest';
import { startService } from '../support/service.js';
import { connectionCount, get, handshake, openStream, openTcp } from '../support/socket.js';

test('closing fails /readyz, serves on, and ends streams with 1001 as the port closes', async () => {
  const service = await startService({}, { noticeMs: 2000 });
  const stream = openStream(service, 'disks=64');
  await stream.next();

  const closed = service.close();
  await expect.poll(async () => (await service.http.get('/readyz')).status).toBe(503);
  await service.http
    .get('/readyz')
    .expect(503)
    .expect('retry-after', '1')
    .expect('content-type', /problem/);
  await service.http.get('/v1/summary?disks=3').expect(200);
  const late = openStream(service, 'disks=3');
  expect(await late.next()).toMatchObject({ type: 'state' });

  expect(await Promise.all([stream.closed, late.closed])).toEqual([1001, 1001]);
  expect(service.app.server.listening).toBe(false);
  await closed;
});

test('a handshake that ends after the port has closed is told to try again', async () => {
  const service = await startService({}, { graceMs: 60_000 });
  const request = handshake('disks=3');
  const accepted = once(service.app.server, 'connection');
  const socket = await openTcp(service, request.slice(0, 10));
  const [serverSide] = await accepted;
  await expect.poll(() => serverSide.bytesRead).toBe(10);

  const closed = service.close();
  await expect.poll(() => service.app.server.listening).toBe(false);
  socket.write(request.slice(10));
  const [reply] = await once(socket, 'data');
  expect(String(reply)).toMatch(/^HTTP\/1.1 503 .*retry-after: 1\r\n/is);
  socket.destroy();
  await closed;
});

test('a download in flight may finish', async () => {
  const service = await startService({}, { graceMs: 60_000 });
  const response = await fetch(`${service.url}/v1/solution?disks=20&format=text`, {
    headers: { 'accept-encoding': 'identity' },
  });
  const closed = service.close();
  expect((await response.text()).split('\n')).toHaveLength(2 ** 20);
  await closed;
});

test.each(['identity', 'gzip'])(
  'a download that is cut short fails at its client (%s)',
  async (encoding) => {
    const service = await startService({ MAX_SOLUTION_MOVES: String(2 ** 50) });
    const response = await fetch(`${service.url}/v1/solution?disks=50&format=csv`, {
      headers: { 'accept-encoding': encoding },
    });
    await service.close();
    await expect(response.body.pipeTo(new WritableStream())).rejects.toThrow('terminated');
  },
);

test('no client can keep the service open', async () => {
  const service = await startService();
  const requests = [
    '',
    'GET /hea',
    get('/v1/solution?disks=24'),
    handshake('disks=64&rate=max'),
    'POST /v1/verify?disks=3 HTTP/1.1\r\nHost: test\r\nContent-Length: 9\r\n\r\n',
  ];
  for (const request of requests) await openTcp(service, request);
  await expect.poll(() => connectionCount(service)).toBe(requests.length);
  await service.close();
  expect(await connectionCount(service)).toBe(0);
});

// One client against another. How long each waits is measured in bench/rivals.ts.
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { metric, settledMetric, startService } from '../support/service.js';
import { connectionCount, get, handshake, openStream, openTcp } from '../support/socket.js';

const PROXIED = { TRUST_PROXY: '127.0.0.1' };
const PADDING = `X-Pad: ${'x'.repeat(30_000)}`;
const SUMMARY = '/v1/summary?disks=3';
const LONG_LIST = '/v1/solution?disks=24';
const VARIANT_LIST = '/v1/solution?disks=15&rules=adjacent';
const SCATTERED = `from=${'ABCB'.repeat(256)}`;
const MB = 2 ** 20;

const from = (client) => `X-Forwarded-For: 198.51.100.${client}`;
const ask = (service, client, path = SUMMARY) =>
  service.http.get(path).set('x-forwarded-for', `198.51.100.${client}`);
const held = (service) => metric(service, 'hanoi_held_bytes');
const many = (count, open) => Promise.all(Array.from({ length: count }, open));

async function firstLine(socket) {
  await once(socket, 'readable');
  return String(socket.read(12));
}

function upload(...headers) {
  const head = get('/v1/verify?disks=3', 'Content-Length: 1000000', ...headers);
  return `${head.replace('GET', 'POST')}AC\n`;
}

test.each([
  ['198.51.100.1:1001', '198.51.100.1:1002', '198.51.100.2:1001'],
  ['[2001:db8::1]:1001', '[2001:db8::2]', '[2001:db8:1::1]:1001'],
  ['198.51.100.1:1, 10.0.0.1:1', '::ffff:198.51.100.1, 10.0.0.2:2', '198.51.100.2:1, 10.0.0.1:1'],
])('a port is no part of a client: %s is %s, and not %s', async (...addresses) => {
  const { http } = await startService({ RATE_LIMIT: '1', TRUST_PROXY: '127.0.0.1, 10.0.0.0/8' });
  const statuses = [];
  for (const address of addresses) {
    statuses.push((await http.get(SUMMARY).set('x-forwarded-for', address)).status);
  }
  expect(statuses).toEqual([200, 429, 200]);
});

describe('memory', () => {
  test.each([
    ['uploads', upload(from(1))],
    ['downloads', get(LONG_LIST, from(1))],
    ['streams of large puzzles', handshake(`${SCATTERED}&paused=true`, from(1))],
  ])("a client's %s are bounded, and others are served", async (_name, request) => {
    const service = await startService({ ...PROXIED, MAX_HELD_BYTES_PER_CLIENT: String(MB) });
    const sockets = await many(30, () => openTcp(service, request));
    async function openOneMore() {
      sockets.push(await openTcp(service, request));
      return (await ask(service, 1)).body.code;
    }
    await expect.poll(openOneMore).toBe('rate-limited');
    expect(await held(service)).toBeLessThan(2 * MB);
    await ask(service, 2).expect(200);

    for (const socket of sockets) socket.resetAndDestroy();
    await expect.poll(async () => (await ask(service, 1)).status).toBe(200);
    await expect.poll(() => held(service)).toBeLessThan(100_000);
  });

  test('uploads of lines that all differ are charged for them, and refused half-way', async () => {
    const service = await startService({ ...PROXIED, MAX_HELD_BYTES_PER_CLIENT: String(MB) });
    const prose = Array.from({ length: 990 }, (_, line) => `word${line} again\n`).join('');
    const sockets = await many(4, () => openTcp(service, upload(from(1))));
    await expect.poll(() => held(service)).toBeGreaterThan(4 * 160_000);
    for (const socket of sockets) socket.write(prose);
    expect(await Promise.race(sockets.map(firstLine))).toBe('HTTP/1.1 429');
    await ask(service, 2).expect(200);
  });

  test('a refusal can be read by a page, and spares the health checks', async () => {
    const service = await startService({ ...PROXIED, MAX_HELD_BYTES_PER_CLIENT: '140000' });
    await openTcp(service, get(LONG_LIST, from(1), PADDING));
    await settledMetric(service, 'hanoi_moves_sent_total{transport="http"}');
    expect((await ask(service, 1).expect(429)).headers).toMatchObject({
      'retry-after': '5',
      'access-control-allow-origin': '*',
    });
    await ask(service, 1, '/healthz').expect(200);
    const stream = openStream(service, 'disks=3', {
      headers: { 'x-forwarded-for': '198.51.100.1' },
    });
    expect([(await stream.next()).code, await stream.closed]).toEqual(['rate-limited', 1013]);
  });

  test('when all together hold too much, those that hold little are still served', async () => {
    const service = await startService({ ...PROXIED, MAX_HELD_BYTES: String(4 * MB) });
    for (const client of [1, 2]) await many(26, () => openTcp(service, upload(from(client))));
    await expect.poll(async () => (await ask(service, 1)).body.code).toBe('overloaded');
    await ask(service, 3).expect(200);
  });

  test('idle connections count, and those past the limit are told why they are closed', async () => {
    const service = await startService({ MAX_HELD_BYTES_PER_CLIENT: String(MB) });
    await many(80, () => openTcp(service, ''));
    await expect.poll(() => connectionCount(service)).toBe(80);
    expect(await text(await openTcp(service, ''))).toMatch(/^HTTP\/1.1 429 .*"rate-limited"/s);
  });

  test('hundreds of slow downloads of a variant leave their address served', async () => {
    const service = await startService();
    const sockets = await many(200, () => openTcp(service, get(VARIANT_LIST)));
    const heads = await Promise.all(sockets.map(firstLine));
    expect(new Set(heads)).toEqual(new Set(['HTTP/1.1 200']));
    await service.http.get('/').expect(200);
  });

  test('the more a client opens, the less each of its stalled readers holds', async () => {
    const service = await startService();
    await many(1000, () => openTcp(service, ''));
    await expect.poll(() => connectionCount(service)).toBe(1000);
    const accepted = once(service.app.server, 'connection');
    await openTcp(service, get(VARIANT_LIST));
    const [socket] = await accepted;
    await settledMetric(service, 'hanoi_moves_sent_total{transport="http"}');
    expect(socket.writableLength).toBeLessThan(100_000);
  });

  test('a body may come a byte a chunk, which are joined while they wait', async () => {
    const service = await startService();
    const lengths = [];
    service.app.server.on('request', (request) =>
      request.on('readable', () => lengths.push(request.readableLength)),
    );
    const body = `${'AB\nBA\n'.repeat(3000)}AC`.replace(/./gs, '1\r\n$&\r\n');
    const head = get('/v1/verify?disks=1', 'Transfer-Encoding: chunked').replace('GET', 'POST');
    const socket = await openTcp(service, `${head}${body}0\r\n\r\n`);
    expect(await text(socket.end())).toContain('"verdict":"solved","legalMoves":6001');
    expect(lengths[0]).toBeGreaterThan(100);
  });

  test('a command in endless fragments closes its stream', async () => {
    const stream = openStream(await startService(), 'disks=3&paused=true');
    await stream.next();
    for (let count = 0; count < 2000; count++) stream.socket.send(' ', { fin: false });
    expect(await stream.closed).toBe(1008);
  });

  test('a body that is discarded after its reply is charged no longer', async () => {
    const service = await startService(PROXIED);
    const accepted = once(service.app.server, 'connection');
    const head = get(SUMMARY, 'Content-Length: 200000', from(1)).replace('GET', 'POST');
    const request = head + 'x'.repeat(200_000);
    await openTcp(service, request);
    const [socket] = await accepted;
    await expect.poll(() => socket.bytesRead).toBe(request.length);
    await expect.poll(() => held(service)).toBeLessThan(60_000);
  });

  test.each([
    [200, ['200']],
    [201, ['400']],
    // Later Nodes refuse these themselves.
    [2000, ['400', '431']],
  ])('a request with %i headers gets one of %j', async (count, statuses) => {
    const request = get(SUMMARY, ...Array(count - 1).fill('a: b'));
    const socket = await openTcp(await startService(), request);
    expect((await text(socket.end())).split(' ')[1]).toBeOneOf(statuses);
  });

  test.each([
    ['plain', get(SUMMARY, from(1))],
    ['with an unknown Expect', get(SUMMARY, from(1), 'Expect: x')],
  ])('a flood of pipelined requests cuts its client off, and no other: %s', async (_name, each) => {
    const service = await startService({ ...PROXIED, MAX_HELD_BYTES_PER_CLIENT: String(MB) });
    await openTcp(service, upload(from(1)));
    await openTcp(service, upload(from(2)));
    await expect.poll(() => service.logs.filter(({ req }) => req)).toHaveLength(2);
    await openTcp(service, get(LONG_LIST, from(1)) + each.repeat(300));
    await expect.poll(() => service.logs.filter(({ reason }) => reason)).toHaveLength(2);
    await expect.poll(() => connectionCount(service)).toBe(1);
    expect(await metric(service, 'hanoi_cut_connections_total{reason="rate-limited"}')).toBe(2);
    await ask(service, 1).expect(200);
  });

  test('a stream that leaves its answers unread gets no more until it reads', async () => {
    const service = await startService();
    const accepted = once(service.app.server, 'connection');
    const stream = openStream(service, `${SCATTERED}&algorithm=recursive&paused=true&explain=true`);
    await stream.next();
    stream.socket.pause();
    for (let step = 0; step < 190; step++) stream.send({ type: 'step' });
    await settledMetric(service, 'hanoi_moves_sent_total{transport="stream"}');
    expect((await accepted)[0].writableLength).toBeLessThan(1.2 * MB);

    stream.socket.resume();
    expect((await stream.ask({ type: 'pause' })).at(-1)).toMatchObject({ offset: '190' });
  });
});

describe('time', () => {
  test("a request overtakes another client's queue", async () => {
    const service = await startService(PROXIED);
    const costly = `/v1/moves?${SCATTERED}&algorithm=recursive&limit=2000&format=csv`;
    const sockets = await many(300, () => openTcp(service, ''));
    const other = await openTcp(service, '');
    await expect.poll(() => connectionCount(service)).toBe(301);

    for (const socket of sockets) socket.write(get(costly, from(1)));
    await once(other.end(get(SUMMARY, from(2))), 'data');
    const answered = 'hanoi_http_requests_total{route="/v1/moves",status="200"}';
    expect(service.logs.filter(({ res }) => res).length).toBeLessThan(150);
    await expect.poll(() => metric(service, answered)).toBe(300);

    const waits = (series) => metric(service, `hanoi_request_wait_seconds_${series}`);
    expect(await waits('count')).toBe(301);
    expect(await waits('bucket{le="0.005"}')).toBeLessThan(150);
  });

  test('a request that has waited too long behind its own kind is refused', async () => {
    const service = await startService({}, { queueMs: 0 });
    expect((await service.http.get(SUMMARY).expect(429)).body.detail).toContain('waiting');
  });

  test('the latest ping is answered', async () => {
    const stream = openStream(await startService(), 'disks=3&paused=true');
    await stream.next();
    const pongs = [];
    stream.socket.on('pong', (data) => pongs.push(String(data)));
    for (const data of ['one', 'two', 'three']) stream.socket.ping(data);
    await expect.poll(() => pongs.at(-1)).toBe('three');
  });

  test.each(['ping', 'pong'])('a stream takes any number of %ss', async (frame) => {
    const stream = openStream(await startService(), 'disks=3&paused=true');
    await stream.next();
    for (let count = 0; count < 1000; count++) stream.socket[frame]();
    expect(await stream.ask({ type: 'pause' })).toMatchObject([{ type: 'state' }]);
  });
});

test.each(['1.0', '1.1'])(
  'an HTTP/%s client that half-closes gets its whole list',
  async (version) => {
    const socket = await openTcp(
      await startService(),
      get('/v1/solution?disks=20&format=csv').replace('1.1', version),
    );
    expect((await text(socket.end())).match(/^\d+,[ABC],[ABC]$/gm)).toHaveLength(2 ** 20 - 1);
  },
);

test('an HTTP/1.0 reply that breaks off ends in a reset', async () => {
  const service = await startService({}, { stallMs: 300 });
  const accepted = once(service.app.server, 'connection');
  const socket = await openTcp(service, get(LONG_LIST).replace('1.1', '1.0'));
  await once((await accepted)[0], 'close');
  // Node reports a reset that follows unread data as a plain end, but a write still shows it.
  expect(await new Promise((resolve) => socket.write('\r\n', resolve))).toMatchObject({
    code: 'ECONNRESET',
  });
});

test('a command may come a byte a frame', async () => {
  const stream = openStream(await startService(), 'disks=64&paused=true');
  await stream.next();
  const command = JSON.stringify({
    type: 'seek',
    offset: '12345678901234567890',
    id: 'by-the-byte',
  });
  command
    .split('')
    .forEach((byte, index) => stream.socket.send(byte, { fin: index === command.length - 1 }));
  expect(await stream.next()).toMatchObject({ id: 'by-the-byte', offset: '12345678901234567890' });
});

import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { metric, settledMetric, startService } from '../support/service.js';
import { connectionCount, get, handshake, openStream, openTcp } from '../support/socket.js';

const SUMMARY = '/v1/summary?disks=3';
const ENDLESS = { MAX_SOLUTION_MOVES: String(2 ** 50) };

async function refusalOf(stream) {
  return [(await stream.next()).code, await stream.closed];
}

describe('RATE_LIMIT', () => {
  test('binds /v1 and its streams, and never the health checks', async () => {
    const service = await startService({ RATE_LIMIT: '2' });
    await service.http.get(SUMMARY).expect(200);
    await service.http.get('/v1/moves?disks=3').expect(200);
    const { body, headers } = await service.http.get(SUMMARY).expect(429);
    expect(body.code).toBe('rate-limited');
    expect(headers).toMatchObject({
      'retry-after': String(body.retryAfter),
      'access-control-allow-origin': '*',
    });
    expect(await refusalOf(openStream(service, 'disks=3'))).toEqual(['rate-limited', 1013]);
    for (const path of ['/healthz', '/readyz', '/metrics']) {
      await service.http.get(path).expect(200);
    }
  });

  test.each([
    [{ RATE_LIMIT: '0' }, [200, 200, 200, 200]],
    [{ RATE_LIMIT: '1' }, [200, 429, 429, 429]],
    [{ RATE_LIMIT: '1', TRUST_PROXY: '192.0.2.0/24' }, [200, 429, 429, 429]],
    [{ RATE_LIMIT: '1', TRUST_PROXY: '::1, 127.0.0.0/8' }, [200, 200, 429, 429]],
  ])('a forwarded address counts only from a trusted proxy: %j', async (settings, expected) => {
    const { http } = await startService(settings);
    const statuses = [];
    for (const client of [
      '198.51.100.1',
      '2001:db8::1',
      '2001:db8::2',
      '203.0.113.9, 198.51.100.1',
    ]) {
      statuses.push((await http.get(SUMMARY).set('x-forwarded-for', client)).status);
    }
    expect(statuses).toEqual(expected);
  });
});

test.each([
  ['MAX_STREAMS', 'overloaded'],
  ['MAX_STREAMS_PER_CLIENT', 'rate-limited'],
])('%s refuses with %s until a stream closes', async (name, code) => {
  const service = await startService({ [name]: '1' });
  const first = openStream(service, 'disks=3');
  await first.next();
  expect(await refusalOf(openStream(service, 'disks=3'))).toEqual([code, 1013]);
  first.socket.close();
  await expect.poll(() => metric(service, 'hanoi_open_streams')).toBe(0);
  expect(await openStream(service, 'disks=3').next()).toMatchObject({ type: 'state' });
  await expect.poll(() => metric(service, `hanoi_ended_streams_total{reason="${code}"}`)).toBe(1);
});

describe('CORS_ORIGIN', () => {
  test('is open by default, and exposes Link', async () => {
    const { http } = await startService();
    const { headers } = await http.get(SUMMARY).set('origin', 'https://any.test');
    expect(headers).toMatchObject({
      'access-control-allow-origin': '*',
      'access-control-expose-headers': expect.stringContaining('Link'),
    });
    await http
      .options('/v1/verify')
      .set({ origin: 'https://any.test', 'access-control-request-method': 'POST' })
      .expect(204);
  });

  test("as a list binds pages and streams, but not the service's own page", async () => {
    const service = await startService({ CORS_ORIGIN: 'https://a.test/, https://b.test' });
    const headersFor = async (origin) => (await service.http.get(SUMMARY).set({ origin })).headers;
    expect(await headersFor('https://a.test')).toMatchObject({
      'access-control-allow-origin': 'https://a.test',
      vary: 'Origin, accept-encoding',
    });
    expect(await headersFor('https://c.test')).not.toHaveProperty('access-control-allow-origin');

    for (const origin of ['https://b.test', service.url, undefined]) {
      expect(await openStream(service, 'disks=3', { origin }).next()).toMatchObject({
        type: 'state',
      });
    }
    for (const origin of ['https://c.test', 'null']) {
      expect(await refusalOf(openStream(service, 'disks=3', { origin }))).toEqual([
        'forbidden-origin',
        1008,
      ]);
    }
  });
});

test.each([SUMMARY, '/nothing', '/%zz'])('%s has nosniff and CORS headers', async (url) => {
  const { headers } = await (await startService()).http.get(url);
  expect(headers).toMatchObject({
    'access-control-allow-origin': '*',
    'x-content-type-options': 'nosniff',
  });
});

test("a proxy's request id is kept when it is plain", async () => {
  const { http, logs } = await startService();
  await http.get(SUMMARY).set('x-request-id', 'abc-123').expect('x-request-id', 'abc-123');
  await http
    .get(SUMMARY)
    .set('x-request-id', '"} <b>')
    .expect('x-request-id', /^[\w-]+$/);
  expect(logs.map(({ reqId }) => reqId)).toContain('abc-123');
});

test('/metrics counts by route, never by URL', async () => {
  const service = await startService();
  await service.http.get(SUMMARY);
  await service.http.get('/made/up');
  await openStream(service, 'disks=3&rate=max').until(({ type }) => type === 'done');
  const response = await service.http.get('/metrics');
  expect(response.text.split('\n')).toEqual(
    expect.arrayContaining([
      'hanoi_http_requests_total{route="/v1/summary",status="200"} 1',
      'hanoi_http_requests_total{route="unmatched",status="404"} 1',
      'hanoi_http_request_duration_seconds_count{route="/v1/summary"} 1',
      'hanoi_open_streams 1',
      'hanoi_longest_wait_seconds 0',
      'hanoi_moves_sent_total{transport="stream"} 7',
      expect.stringMatching(/^nodejs_eventloop_lag_p99_seconds /),
    ]),
  );
});

describe.each([
  ['download', get('/v1/solution?disks=50'), 'http'],
  ['stream', handshake('disks=64&rate=max'), 'stream'],
])('a %s', (_name, request, transport) => {
  const movesSent = `hanoi_moves_sent_total{transport="${transport}"}`;

  test('that is not read makes no more moves than its socket holds', async () => {
    const service = await startService(ENDLESS);
    await openTcp(service, request);
    expect(await settledMetric(service, movesSent)).toBeLessThan(2_000_000);
  });

  test('that is not read is dropped, even while its client sends', async () => {
    const service = await startService(ENDLESS, { stallMs: 300 });
    const socket = await openTcp(service, request);
    const emptyPong = Buffer.from([0x8a, 0x80, 0, 0, 0, 0]);
    await expect.poll(() => service.logs.some(({ req }) => req)).toBe(true);
    await expect
      .poll(
        () => (socket.write(transport === 'http' ? '\r\n' : emptyPong), connectionCount(service)),
      )
      .toBe(0);
  });

  test('that is read slowly is kept, though full buffers hide its progress', async () => {
    // A minute passes in a second, so this reader takes 10 KB a second.
    const service = await startService(ENDLESS, { stallMs: 1000, heartbeatMs: 250 });
    const socket = await openTcp(service, request);
    for (let taken = 0; taken < 4_000_000; taken += socket.read(60_000)?.length ?? 0) {
      await sleep(100);
      expect(await connectionCount(service)).toBe(1);
    }
  });

  test('stops its work when the client leaves', async () => {
    const service = await startService(ENDLESS);
    const socket = (await openTcp(service, request)).resume();
    await expect.poll(() => metric(service, movesSent)).toBeGreaterThan(100_000);
    socket.destroy();
    await settledMetric(service, movesSent);
    expect(service.logs.filter(({ level }) => level >= 40)).toEqual([]);
  });
});

describe('pipelined requests', () => {
  test('are all answered, in order', async () => {
    const paths = [
      '/v1/solution?disks=13',
      '/v1/summary?disks=2',
      '/nothing',
      '/v1/summary?disks=3',
    ];
    const socket = await openTcp(
      await startService(),
      paths.map((path) => get(path)).join('') + get('/healthz', 'Connection: close'),
    );
    const answers = (await text(socket)).match(/"totalMoves":"\d+"|"not-found"|"ok"/g);
    expect(answers).toEqual([
      '"totalMoves":"8191"',
      '"totalMoves":"3"',
      '"not-found"',
      '"totalMoves":"7"',
      '"ok"',
    ]);
  });

  test('do no work behind a reply that is not read', async () => {
    const service = await startService();
    const request = get('/v1/solution?disks=24');
    await openTcp(service, request.repeat(500));
    expect(await settledMetric(service, 'hanoi_moves_sent_total{transport="http"}')).toBeLessThan(
      2_000_000,
    );
  });

  test('cannot open a stream, and the handshake is answered once', async () => {
    const service = await startService();
    const socket = await openTcp(service, get(SUMMARY) + handshake('disks=3'));
    expect((await text(socket)).match(/HTTP\/1.1 \d+/g)).toEqual(['HTTP/1.1 200', 'HTTP/1.1 426']);
  });

  test('are answered by the thousand', async () => {
    const requests = get('/healthz').repeat(1500) + get('/healthz', 'Connection: close');
    const socket = await openTcp(await startService(), requests);
    expect((await text(socket)).match(/"ok"/g)).toHaveLength(1501);
  });
});

test('the counters that alerts watch exist before their first event', async () => {
  const { text: metrics } = await (await startService()).http.get('/metrics');
  expect(metrics.split('\n')).toEqual(
    expect.arrayContaining([
      'hanoi_http_requests_total{route="/v1/verify",status="500"} 0',
      'hanoi_http_requests_total{route="/",status="500"} 0',
      'hanoi_http_requests_total{route="/metrics",status="500"} 0',
      'hanoi_ended_streams_total{reason="internal"} 0',
    ]),
  );
});

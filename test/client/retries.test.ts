import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { HanoiClient, HttpError } from '../../src/client/index.js';
import { sleep } from '../../src/client/timer.js';
import { textbook } from '../support/oracle.js';
import { sharedService, startService } from '../support/service.js';

vi.mock('../../src/client/timer.js', { spy: true });

const service = sharedService();

const pass = (request, response) =>
  forward(service.url + request.url, (reply) => {
    reply.pipe(response.writeHead(reply.statusCode, reply.headers));
  }).end();
const refuse = (status, headers, body) => (_request, response) =>
  response.writeHead(status, headers).end(body);
const reset = (request) => request.socket.destroy();
const cut = (request, response) => response.write('{"moves":[', () => reset(request));

/** Gives each request the next answer, and the last one ever after. */
async function clientBehind(...answers) {
  const seen = [];
  const gateway = createServer((request, response) => {
    (answers[seen.push(request.url) - 1] ?? answers.at(-1))(request, response);
  });
  await once(gateway.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => gateway.close().closeAllConnections());
  return { client: new HanoiClient(`http://127.0.0.1:${gateway.address().port}`), seen, gateway };
}

async function all(iterator) {
  const moves = [];
  for await (const move of iterator) moves.push(move);
  return moves;
}

const READERS = [
  ['moves', (client, options) => client.moves({ disks: 3, ...options })],
  ['a stream', (client, options) => client.stream({ disks: 3, ...options }).moves()],
];

test('pages lose and repeat no move when the service restarts', async () => {
  const first = await startService();
  const moves = [];
  for await (const move of new HanoiClient(first.url).moves({ disks: 5, limit: 4 })) {
    if (moves.push(move) !== 8) continue;
    await first.close();
    // It returns only once a request has failed.
    vi.mocked(sleep).mockImplementationOnce(() => startService({ PORT: String(first.port) }));
  }
  expect(moves).toEqual(textbook(5));
});

test('each page has all its retries, whatever kind of failure passes', async () => {
  const failures = [reset, cut, ...[404, 408, 429, 502].map((status) => refuse(status))];
  const { client } = await clientBehind(pass, ...failures.flatMap((failure) => [failure, pass]));
  expect(await all(client.moves({ disks: 3, limit: 1, retries: 1 }))).toEqual(textbook(3));
});

test("pages wait as long as the service's rate limit says", async () => {
  const { url } = await startService({ RATE_LIMIT: '1' });
  const controller = new AbortController();
  vi.mocked(sleep).mockClear();
  const moves = all(new HanoiClient(url).moves({ disks: 3, limit: 1, signal: controller.signal }));
  await expect.poll(() => vi.mocked(sleep).mock.lastCall?.[0]).toBeGreaterThan(30_000);
  controller.abort();
  await expect(moves).rejects.toMatchObject({ name: 'AbortError' });
});

test("the service's refusal of a page is not retried", async () => {
  const { client, seen } = await clientBehind(pass);
  await expect(all(client.moves({ disks: 3, offset: 8 }))).rejects.toMatchObject({ status: 422 });
  expect(seen).toHaveLength(1);
});

test.each(READERS)("%s throws a gateway's refusal at once", async (_name, read) => {
  const problem = [{ 'content-type': 'application/problem+json' }, '{"title":"Who are you?"}'];
  for (const [status, ...reply] of [[401], [403], [404], [401, ...problem]]) {
    const { client, seen } = await clientBehind(refuse(status, ...reply));
    const error = await all(read(client)).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(HttpError);
    expect(error).toMatchObject({ status, message: expect.stringMatching(/answered 40\d/) });
    expect(seen).toHaveLength(1);
  }
});

test.each(READERS)("%s honours a gateway's Retry-After, and gives up", async (_name, read) => {
  const inAnHour = new Date(Date.now() + 3_600_000).toUTCString();
  const { client, seen } = await clientBehind(
    refuse(429, { 'retry-after': '120' }),
    refuse(503, { 'retry-after': inAnHour }),
  );
  vi.mocked(sleep).mockClear().mockResolvedValueOnce().mockResolvedValueOnce();
  const error = await all(read(client, { retries: 2 })).catch((thrown) => thrown);
  expect(error.cause ?? error).toMatchObject({ status: 503 });
  expect(seen).toHaveLength(3);
  expect(vi.mocked(sleep).mock.calls.map(([ms]) => Math.round(ms / 120_000))).toEqual([1, 30]);
});

test.each([
  [1001, 2],
  [1002, 1],
  [1003, 1],
  [1007, 1],
  [1008, 1],
  [1009, 1],
  [1011, 2],
  [1013, 2],
])('after close code %i, a stream has connected %i times', async (code, expected) => {
  const { client, gateway } = await clientBehind();
  let connections = 0;
  new WebSocketServer({ server: gateway }).on('connection', (socket) => {
    connections++;
    socket.close(code);
  });
  await expect(all(client.stream({ disks: 3, retries: 1 }))).rejects.toMatchObject({
    cause: { message: `The socket closed with code ${code}.` },
  });
  expect(connections).toBe(expected);
});

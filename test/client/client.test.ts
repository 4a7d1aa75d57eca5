import { createServer } from 'node:http';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as exported from '../../src/client/index.js';
import { solve } from '../../src/index.js';
import { terse, textbook } from '../support/oracle.js';
import { freePort } from '../support/process.js';
import { sharedService } from '../support/service.js';

const { HanoiClient, HanoiError } = exported;
const service = sharedService();
const client = () => new HanoiClient(service.url);

test('the surface is the client, its errors and the board', () => {
  expect(Object.keys(exported).toSorted()).toEqual([
    'HanoiClient',
    'HanoiError',
    'HttpError',
    'createBoard',
  ]);
});

test('each route has a call, with bigint counts', async () => {
  const last = 2n ** 64n - 2n;
  expect(await client().summary({ disks: 64 })).toMatchObject({
    totalMoves: last + 1n,
    yearsAtOneMovePerSecond: 584542046090n,
  });
  expect(await client().solution({ from: { A: [2, 1] } })).toMatchObject({ moves: textbook(2) });
  expect(await client().page({ disks: 64, offset: last - 1n, limit: 1 })).toMatchObject({
    offset: last - 1n,
    nextOffset: last,
  });
  expect(await client().position({ disks: 8, offset: 45n })).toMatchObject({
    position: 'AACBAABC',
  });
  expect(await client().explain({ disks: 3, algorithm: 'iterative' })).toMatchObject({
    explanation: { algorithm: 'iterative' },
  });
  expect(await client().random({ disks: 9, seed: 0, distance: 77n })).toMatchObject({
    seed: 0,
    totalMoves: 77n,
  });
  expect(await client().hint({ position: 'BAB' })).toMatchObject({ remaining: 5n, offset: null });
});

test('a count may be a number, unless it has been rounded', async () => {
  expect(await client().position({ disks: 8, offset: 45 })).toMatchObject({ offset: 45n });
  expect(await client().random({ disks: 9, distance: 77 })).toMatchObject({ totalMoves: 77n });

  const refusal = 'must be a bigint or a safe integer';
  await expect(client().position({ disks: 64, offset: 2 ** 60 })).rejects.toThrow(refusal);
  await expect(client().random({ disks: 64, distance: 2 ** 60 })).rejects.toThrow(refusal);
  expect(() => client().stream({ disks: 64, offset: 2 ** 60 })).toThrow(refusal);
  expect(() =>
    client()
      .stream({ disks: 64 })
      .seek(2 ** 60),
  ).toThrow(refusal);
});

test('a count may be the decimal string that it was saved as', async () => {
  const offset = 2n ** 60n + 1n;
  const saved = { disks: 64, offset: String(offset) };
  const move = solve({ disks: 64 }).moveAt(offset);
  expect(await client().page(saved)).toMatchObject({ offset });
  expect((await client().moves(saved).next()).value).toEqual(move);
  expect(await client().random({ disks: 9, distance: '77' })).toMatchObject({ totalMoves: 77n });

  const stream = client().stream({ ...saved, paused: true });
  onTestFinished(() => stream.close());
  const events = stream[Symbol.asyncIterator]();
  expect((await events.next()).value).toMatchObject({ offset });
  stream.seek('5');
  expect((await events.next()).value).toMatchObject({ offset: 5n });
});

test.each(['', ' 1', '0x10', '1e3', '-1', '1.0'])('the offset %j is refused', async (offset) => {
  await expect(client().page({ disks: 9, offset })).rejects.toThrow('in plain digits');
});

test.each([
  ['moves', (options) => client().moves(Object.assign(options, { limit: 4 }))],
  [
    'a stream',
    (options) =>
      client()
        .stream(Object.assign(options, { rate: 'max' }))
        .moves(),
  ],
  ['the library', (options) => solve(options).moves()],
])('%s takes the options as they were at the call', async (_name, movesOf) => {
  // A proxy, as a reactive framework makes, cannot be cloned.
  const stacks = new Proxy({ A: [4, 3, 2, 1], B: [], C: [] }, {});
  const options = { from: stacks, to: 'C' };
  const iterator = movesOf(options);
  options.to = 'B';
  stacks.C.push(stacks.A.pop());
  const moves = [];
  for await (const move of iterator) moves.push(move);
  expect(moves).toEqual(textbook(4));
});

test.each([
  ['text', 'AB AC BC'],
  ['a file', new Blob(['AB\nAC\nBC'])],
  ['a Buffer', Buffer.from('AB AC BC')],
  ['bytes', new TextEncoder().encode('AB AC BC')],
  ["another realm's bytes", runInNewContext('Uint8Array').from(Buffer.from('AB AC BC'))],
  ['a named file', new File(['AB AC BC'], 'moves.txt')],
  ['moves', textbook(2)],
  ['an iterable', solve({ disks: 2 }).moves()],
  [
    'rows',
    [
      [1, 0, 1],
      [2, 0, 2],
      [1, 1, 2],
    ],
  ],
])('verify takes %s', async (_name, moves) => {
  expect(await client().verify({ disks: 2, firstPeg: 0, moves })).toMatchObject({
    verdict: 'optimal',
    remaining: 0n,
  });
});

test('moves crosses pages', async () => {
  const moves = [];
  for await (const move of client().moves({ disks: 7, offset: 3n, limit: 10 })) moves.push(move);
  expect(moves).toEqual(textbook(7).slice(3));
});

test('moves asks for a small page first, and then for larger ones', async () => {
  const fetched = vi.spyOn(globalThis, 'fetch');
  onTestFinished(() => fetched.mockRestore());
  const moves = [];
  for await (const move of client().moves({ disks: 18 })) moves.push(move);
  expect(terse(moves)).toBe(terse(textbook(18)));
  const limits = fetched.mock.calls.map(([url]) => Number(url.searchParams.get('limit')));
  expect(limits).toEqual([1000, 4000, 16_000, 64_000, 100_000, 100_000]);
});

test('a problem is thrown as a HanoiError', async () => {
  const error = await client()
    .verify({ disks: 2, moves: 'AB\n?', extract: false })
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(HanoiError);
  expect(error).toMatchObject({
    code: 'unreadable-moves',
    status: 400,
    message: expect.stringContaining('line 2'),
    problem: { line: 2 },
  });
});

test('a signal aborts a call, and an iteration', async () => {
  await expect(client().summary({ disks: 3, signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: 'AbortError',
  });
  const controller = new AbortController();
  const moves = client().moves({ disks: 64, signal: controller.signal });
  await moves.next();
  controller.abort();
  await expect(moves.next()).rejects.toMatchObject({ name: 'AbortError' });
});

test("a path prefix is kept, and a proxy's error page is named", async () => {
  const port = await freePort();
  const proxy = createServer((_request, response) => response.writeHead(502).end('<html>')).listen(
    port,
    '127.0.0.1',
  );
  onTestFinished(() => void proxy.close());
  await expect(
    new HanoiClient(`http://127.0.0.1:${port}/hanoi`).summary({ disks: 3 }),
  ).rejects.toThrow('/hanoi/v1/summary?disks=3 answered 502');
  expect(() => new HanoiClient('localhost:3000')).toThrow('http://');
});

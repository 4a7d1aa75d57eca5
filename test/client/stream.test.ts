import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HanoiClient } from '../../src/client/index.js';
import { terse, textbook } from '../support/oracle.js';
import { freePort } from '../support/process.js';
import { metric, startService } from '../support/service.js';

function openOn(service, options) {
  const stream = new HanoiClient(service.url).stream(options);
  onTestFinished(() => stream.close());
  return stream;
}

/** Reads on to the next event of a type. */
function reader(stream) {
  const events = stream[Symbol.asyncIterator]();
  return async (type) => {
    for (;;) {
      const { value } = await events.next();
      if (value.type === type) return value;
    }
  };
}

async function restart(service) {
  await service.close();
  return startService({ PORT: String(service.port) });
}

test('no move is lost or repeated when the server restarts in mid-stream', async () => {
  let service = await startService();
  const moves = [];
  for await (const move of openOn(service, { disks: 14, rate: 'max', window: 500 }).moves()) {
    if (moves.push(move) % 5001 === 0) service = await restart(service);
  }
  expect(terse(moves)).toBe(terse(textbook(14)));
});

test('a stream resumes the same puzzle, though its caller has moved the disks', async () => {
  let service = await startService();
  const stacks = { A: [4, 3, 2, 1], B: [], C: [] };
  const moves = [];
  for await (const move of openOn(service, { from: stacks, rate: 'max', window: 1 }).moves()) {
    stacks[move.to].push(stacks[move.from].pop());
    if (moves.push(move) === 5) service = await restart(service);
  }
  expect(moves).toEqual(textbook(4));
});

test.each([Infinity, 2 ** 31])(
  'a timeout of %d ms outlasts the wait for a move',
  async (timeoutMs) => {
    const stream = openOn(await startService(), { disks: 2, rate: 20, timeoutMs, retries: 0 });
    const moves = [];
    for await (const move of stream.moves()) moves.push(move);
    expect(moves).toEqual(textbook(2));
  },
);

test.each([{ timeoutMs: 0 }, { timeoutMs: NaN }, { retries: NaN }])('%o is refused', (wrong) => {
  expect(() => openOn({ url: 'http://127.0.0.1' }, { disks: 3, ...wrong })).toThrow(
    expect.objectContaining({ field: Object.keys(wrong)[0] }),
  );
});

test('a reconnect keeps the rate and the pause, and what was asked meanwhile', async () => {
  const service = await startService();
  const stream = openOn(service, { disks: 64, rate: 0.01 });
  const next = reader(stream);
  await next('moves');
  stream.pause();
  stream.setRate(7);
  const second = await restart(service);
  await next('disconnected');
  expect(await next('state')).toMatchObject({ offset: 1n, rate: 7, paused: true });

  await second.close();
  await next('disconnected');
  stream.step();
  stream.seek(2n ** 53n);
  stream.step();
  await startService({ PORT: String(service.port) });
  expect(await next('moves')).toMatchObject({
    offset: 2n ** 53n,
    moves: [{ disk: 1, from: 'B', to: 'C' }],
  });
  stream.pause();
  expect(await next('state')).toMatchObject({ offset: 2n ** 53n + 1n });
});

test('moves are acknowledged only as the consumer proceeds', async () => {
  const service = await startService();
  const moves = openOn(service, { disks: 10, rate: 'max', window: 1 }).moves();
  for (const consumed of [1, 2, 3]) {
    await moves.next();
    expect(await metric(service, 'hanoi_moves_sent_total{transport="stream"}')).toBe(consumed);
  }
  await moves.return();
  await expect.poll(() => metric(service, 'hanoi_open_streams')).toBe(0);
});

test('nothing from before a jump reaches the consumer', async () => {
  const stream = openOn(await startService(), { disks: 14, rate: 'max' });
  const moves = [];
  for await (const move of stream.moves()) {
    if (moves.push(move) !== 10) continue;
    stream.restart();
    stream.seek(16_000n);
  }
  expect(moves).toEqual([...textbook(14).slice(0, 10), ...textbook(14).slice(16_000)]);
});

test('controls work before the stream has connected, and check their values', async () => {
  const stream = openOn(await startService(), { disks: 3, paused: true });
  stream.seek(5);
  stream.resume();
  expect(await reader(stream)('state')).toMatchObject({ offset: 5n, paused: false });
  expect(() => stream.seek(8n)).toThrow('from 0 to 7');
  expect(() => stream.setRate(0)).toThrow(RangeError);
});

test('a connection that goes silent is noticed and replaced', async () => {
  const service = await startService({}, { heartbeatMs: 50 });
  const port = await freePort();
  const links = [];
  const relay = createServer((near) => {
    const far = connect(service.port, '127.0.0.1');
    near
      .on('error', () => {})
      .pipe(far)
      .on('error', () => {})
      .pipe(near);
    links.push(far, near);
  }).listen(port, '127.0.0.1');
  onTestFinished(() => {
    relay.close();
    for (const socket of links) socket.destroy();
  });

  const next = reader(
    openOn({ url: `http://127.0.0.1:${port}` }, { disks: 3, rate: 0.01, timeoutMs: 1000 }),
  );
  await next('moves');
  links.forEach((socket) => socket.unpipe());
  await next('disconnected');
  expect(await next('state')).toMatchObject({ offset: 1n });
});

test('a refusal is thrown, and a limit is retried', async () => {
  const service = await startService({ MAX_STREAMS: '1' });
  await expect(openOn(service, { disks: 3, offset: 8n }).moves().next()).rejects.toMatchObject({
    name: 'HanoiError',
    code: 'offset-out-of-range',
  });
  await reader(openOn(service, { disks: 3 }))('state');
  expect(await reader(openOn(service, { disks: 3 }))('disconnected')).toMatchObject({
    error: { code: 'overloaded' },
  });
});

test('an unknown option is refused', async () => {
  const stream = openOn(await startService(), { disks: 3, form: 'B' });
  await expect(stream.moves().next()).rejects.toThrow('"form" is unknown');
});

test('under Node it passes over the global WebSocket, which cannot be terminated', async () => {
  vi.stubGlobal('WebSocket', vi.fn());
  onTestFinished(() => void vi.unstubAllGlobals());
  const stream = openOn(await startService(), { disks: 1, rate: 'max' });
  expect((await stream.moves().next()).value).toEqual({ disk: 1, from: 'A', to: 'C' });
  expect(globalThis.WebSocket).not.toHaveBeenCalled();
  stream.close();
});

test('giving up names the close code', async () => {
  const service = await startService();
  const next = reader(openOn(service, { disks: 3, paused: true, retries: 0 }));
  await next('state');
  await service.close();
  await expect(next('state')).rejects.toMatchObject({
    cause: { message: 'The socket closed with code 1001.' },
  });
});

test('it backs off, and gives up after its retries', async () => {
  const delays = [];
  const run = async () => {
    for await (const event of openOn(
      { url: `http://127.0.0.1:${await freePort()}` },
      { disks: 3, retries: 3 },
    )) {
      delays.push(event.retryInMs);
    }
  };
  await expect(run()).rejects.toMatchObject({
    message: expect.stringContaining('Cannot reach the stream'),
    cause: { code: 'ECONNREFUSED' },
  });
  expect(delays).toHaveLength(3);
  expect(delays[2]).toBeGreaterThan(delays[0]);
});

test('a signal aborts a waiting stream, and close ends one quietly', async () => {
  const service = await startService();
  const controller = new AbortController();
  const aborted = openOn(service, { disks: 3, paused: true, signal: controller.signal })
    .moves()
    .next();
  const stream = openOn(service, { disks: 3, paused: true });
  const closed = stream.moves().next();
  await expect.poll(() => metric(service, 'hanoi_open_streams')).toBe(2);
  controller.abort();
  stream.close();
  await expect(aborted).rejects.toMatchObject({ name: 'AbortError' });
  expect(await closed).toMatchObject({ done: true });
});

/** Move 15 was due 50 s ago, and move 16 is 50 s away. */
const slowRun = () => ({ startAt: new Date(Date.now() - 1_050_000), offset: 5n, rate: 0.01 });

test('with startAt it reconnects at the live move, until a command leaves the run', async () => {
  const run = slowRun();
  const live = { offset: 16n, startAt: run.startAt.toISOString() };
  const service = await startService();
  const stream = openOn(service, { disks: 5, ...run });
  const next = reader(stream);
  expect(await next('state')).toMatchObject(live);
  const second = await restart(service);
  expect(await next('state')).toMatchObject(live);

  stream.pause();
  await next('state');
  await restart(second);
  const { offset, startAt, paused } = await next('state');
  expect([offset, startAt, paused]).toEqual([16n, undefined, true]);
});

test('join goes to the live move, with no word of a lost connection', async () => {
  const stream = openOn(await startService(), { disks: 20, rate: 'max', window: 10 });
  const events = stream[Symbol.asyncIterator]();
  await events.next();
  stream.step();
  stream.join(slowRun());
  const { value } = await events.next();
  expect(value).toMatchObject({ type: 'state', offset: 16n, rate: 0.01, paused: false });
});

test.each([{ window: 1 }, {}])(
  'a slow consumer with %o skips to the live move',
  async (options) => {
    const startAt = Date.now();
    const next = reader(openOn(await startService(), { disks: 20, rate: 50, startAt, ...options }));
    await next('moves');
    await sleep(1500);
    const due = (Date.now() - startAt) / 20;
    const { offset } = await next('state');
    expect(Number(offset)).toBeGreaterThanOrEqual(due);
  },
);

test('offset and position follow each move that is delivered, and each seek', async () => {
  const stream = openOn(await startService(), { disks: 3, offset: 1, rate: 'max' });
  const seen = [[stream.offset, stream.position]];
  for await (const _move of stream.moves()) {
    seen.push([stream.offset, stream.position]);
    if (stream.offset === 3n) stream.seek(6);
  }
  expect(seen).toEqual([
    [1n, undefined],
    [2n, 'ABC'],
    [3n, 'ABB'],
    [7n, 'CCC'],
  ]);
});

test('among events, offset and position stand after the whole event', async () => {
  const stream = openOn(await startService(), { disks: 3, rate: 'max', window: 3 });
  const next = reader(stream);
  await next('state');
  expect([stream.offset, stream.position]).toEqual([0n, 'AAA']);
  await next('moves');
  expect([stream.offset, stream.position]).toEqual([3n, 'ABB']);
});

import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { anyPuzzle, play, terse, textbook } from '../../support/oracle.js';
import { metric, settledMetric, sharedService, startService } from '../../support/service.js';
import { connectionCount, handshake, movesIn, openStream, openTcp } from '../../support/socket.js';

const service = sharedService();
const isDone = ({ type }) => type === 'done';

/** A stream whose opening state has been read. */
async function open(query, to = service, options = {}) {
  const stream = openStream(to, query, options);
  return { ...stream, state: await stream.next() };
}

test('a stream is a state, the moves, and done', async () => {
  const stream = await open('disks=2&rate=max');
  expect(stream.state).toEqual({
    type: 'state',
    puzzle: { disks: 2, from: 'AA', to: 'CC' },
    totalMoves: '3',
    offset: '0',
    position: 'AA',
    stacks: { A: [2, 1], B: [], C: [] },
    rate: 'max',
    paused: false,
  });
  expect(await stream.until(isDone)).toEqual([
    { type: 'moves', offset: '0', moves: textbook(2) },
    { type: 'done', offset: '3' },
  ]);
});

test.each(['closed-form', 'recursive', 'iterative', 'propagation'])(
  '%s streams a long list, explaining the last move of each message',
  async (algorithm) => {
    const stream = await open(`disks=14&offset=5&rate=max&explain=true&algorithm=${algorithm}`);
    const messages = await stream.until(isDone);
    expect(terse(movesIn(messages))).toBe(terse(textbook(14).slice(5)));
    for (const { offset, moves, explanation } of messages.slice(0, -1)) {
      const { body } = await service.http
        .get('/v1/explain')
        .query({ disks: 14, algorithm, offset: Number(offset) + moves.length - 1 });
      expect(explanation).toEqual(body.explanation);
    }
  },
);

test('done comes on opening at the end and on seeking there; the socket stays open', async () => {
  expect(await (await open('disks=3&to=A&paused=true')).next()).toEqual({
    type: 'done',
    offset: '0',
  });

  const stream = await open('disks=3&paused=true&rate=max');
  await stream.ask({ type: 'seek', offset: 7 });
  expect(await stream.next()).toEqual({ type: 'done', offset: '7' });
  expect(await stream.ask({ type: 'step' })).toMatchObject([{ type: 'state', offset: '7' }]);
  expect(await stream.ask({ type: 'resume' })).toMatchObject([{ type: 'state', paused: false }]);
  expect(await stream.ask({ type: 'restart' })).toMatchObject([{ offset: '0', paused: false }]);
  expect(movesIn(await stream.until(isDone))).toEqual(textbook(3));
});

test('no move follows a pause, and a seek is exact at 64 disks', async () => {
  const stream = await open('disks=64&rate=max&window=50000');
  await stream.ask({ type: 'pause' });
  expect(await stream.ask({ type: 'seek', offset: '9007199254740993' })).toMatchObject([
    { offset: '9007199254740993', paused: true },
  ]);
  await stream.ask({ type: 'step' });
  expect(terse((await stream.next()).moves)).toBe('2BA');
});

test('each of several quick steps is a state and then its move', async () => {
  const stream = await open('disks=2&paused=true');
  for (let step = 0; step < 3; step++) stream.send({ type: 'step' });
  const messages = await stream.until(isDone);
  expect(messages.map(({ type, offset }) => `${type} ${offset}`).join()).toBe(
    'state 0,moves 0,state 1,moves 1,state 2,moves 2,done 3',
  );
});

test('commands that piled up while the reader was behind are not too many', async () => {
  const fresh = await startService();
  for (let idle = 0; idle < 70; idle++) await open('disks=3&paused=true', fresh);
  const stream = await open('disks=64&rate=max', fresh);
  stream.socket.pause();
  await settledMetric(fresh, 'hanoi_moves_sent_total{transport="stream"}');
  for (let id = 0; id < 250; id++) {
    stream.send({ type: 'pause', id });
    await sleep(8);
  }
  stream.socket.resume();
  const answers = (await stream.until(({ id }) => id === 249)).filter(({ id }) => id >= 0);
  expect(answers.map(({ type }) => type)).toEqual(Array(250).fill('state'));
});

test('a step is made even while the reader is behind', async () => {
  const fresh = await startService();
  const stream = await open('disks=64&rate=max', fresh);
  stream.socket.pause();
  await settledMetric(fresh, 'hanoi_moves_sent_total{transport="stream"}');
  stream.send({ type: 'step' });
  stream.send({ type: 'step' });
  const answered = stream.ask({ type: 'pause' });
  await settledMetric(fresh, 'hanoi_moves_sent_total{transport="stream"}');
  stream.socket.resume();
  const last = (await answered).slice(-5);
  expect(last.map(({ type, moves }) => moves?.length ?? type)).toEqual([
    'state',
    1,
    'state',
    1,
    'state',
  ]);
});

describe('the window', () => {
  const offsetOf = async (stream) =>
    (await stream.ask({ type: 'rate', rate: 'max' })).at(-1).offset;

  test('opens by acks within what was sent, and by a seek', async () => {
    const stream = await open('disks=10&rate=max&window=3');
    expect((await stream.next()).moves).toHaveLength(3);
    for (const offset of [0, 4, '99999999999999999999']) stream.send({ type: 'ack', offset });
    expect(await offsetOf(stream)).toBe('3');
    stream.send({ type: 'ack', offset: '2' });
    expect((await stream.next()).moves).toHaveLength(2);
    await stream.ask({ type: 'seek', offset: 100 });
    expect((await stream.next()).moves).toHaveLength(3);
    stream.send({ type: 'ack', offset: 5 });
    expect(await offsetOf(stream)).toBe('103');
  });

  test('takes a burst of acks behind a command', async () => {
    const stream = await open('disks=12&rate=max&window=2000');
    expect((await stream.next()).moves).toHaveLength(2000);
    stream.send({ type: 'rate', rate: 'max' });
    for (let offset = 1; offset <= 2000; offset++) stream.send({ type: 'ack', offset });
    await stream.until(({ offset, moves = [] }) => Number(offset) + moves.length === 4000);
  });

  test('holds back a step, but not done', async () => {
    const stream = await open('disks=2&offset=1&window=1');
    await stream.next();
    await stream.ask({ type: 'step' });
    expect(await offsetOf(stream)).toBe('2');
    stream.send({ type: 'ack', offset: 2 });
    expect(await stream.until(isDone)).toMatchObject([{ offset: '2' }, { offset: '3' }]);
  });
});

test('any run of commands delivers exactly the moves that pages hold', async () => {
  const commands = fc.array(
    fc.oneof(
      fc.record({ type: fc.constantFrom('pause', 'resume', 'step', 'restart') }),
      fc.record({ type: fc.constantFrom('seek', 'ack'), offset: fc.nat(9000) }),
      fc.record({ type: fc.constant('rate'), rate: fc.constantFrom(0.5, 5000, 1_000_000, 'max') }),
    ),
    { maxLength: 20, size: 'max' },
  );
  await fc.assert(
    fc.asyncProperty(
      anyPuzzle(fc.constantFrom(3, 13)),
      fc.constantFrom(1, 700, 10_000),
      commands,
      async ({ from, to }, window, run) => {
        const page = (await service.http.get('/v1/moves').query({ from, to, limit: 100_000 })).body
          .moves;
        const stream = await open(`from=${from}&to=${to}&window=${window}&rate=max`);
        let [offset, position] = [0, from];
        for (const command of [...run, { type: 'pause' }]) {
          if (command.type === 'ack') stream.send(command);
          for (const message of command.type === 'ack' ? [] : await stream.ask(command)) {
            if (message.type === 'error') {
              expect(command.offset).toBeGreaterThan(page.length);
              continue;
            }
            if (message.type === 'state' && ['seek', 'restart'].includes(command.type)) {
              offset = command.offset ?? 0;
              position = page.slice(0, offset).reduce(play, from);
            }
            expect(message.offset).toBe(String(offset));
            if (message.type === 'state') expect(message.position).toBe(position);
            if (message.type === 'done') expect(offset).toBe(page.length);
            if (message.type !== 'moves') continue;
            expect(terse(message.moves)).toBe(
              terse(page.slice(offset, (offset += message.moves.length))),
            );
            position = message.moves.reduce(play, position);
          }
        }
        stream.socket.terminate();
      },
    ),
    { numRuns: 40 },
  );
});

describe('bad commands', () => {
  test.each([
    ['pause', 'JSON object', undefined],
    ['[]', 'JSON object', undefined],
    ['{"type":"stop","id":1}', 'one of pause, resume', 1],
    ['{"type":"seek","id":"a"}', 'offset is missing', 'a'],
    ['{"type":"seek","offset":9007199254740993}', 'decimal string', undefined],
    ['{"type":"seek","offset":"8","id":0}', 'from 0 to 7', 0],
    ['{"type":"pause","id":12345678901234567890}', 'too large to be exact', undefined],
    ['{"type":"rate","rate":0}', '0.01 to 1,000,000', undefined],
    ['{"type":"pause","id":{}}', 'a string or a number', undefined],
  ])('%s gets an error, and the stream goes on', async (text, detail, id) => {
    const stream = await open('disks=3&paused=true');
    stream.socket.send(text);
    const error = await stream.next();
    expect([error.type, error.detail, error.id]).toEqual([
      'error',
      expect.stringContaining(detail),
      id,
    ]);
    expect(await stream.ask({ type: 'pause' })).toMatchObject([{ offset: '0' }]);
  });

  test('never crash or fail the service', async () => {
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom('7', 'max', -1, 1e300, '9'.repeat(500), { toString: 1 }),
    );
    const type = fc.constantFrom(
      'pause',
      'resume',
      'step',
      'seek',
      'restart',
      'rate',
      'ack',
      'constructor',
      null,
    );
    const text = fc.oneof(
      fc
        .record({ type, offset: value, rate: value, id: value }, { requiredKeys: ['type'] })
        .map((command) => JSON.stringify(command)),
      fc.json({ maxDepth: 2 }),
      fc.string({ unit: 'binary' }),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(text, { minLength: 50, maxLength: 100 }), async (texts) => {
        const stream = await open('disks=8');
        for (const each of texts) stream.socket.send(each);
        expect((await stream.ask({ type: 'pause' })).map(({ code }) => code)).not.toContain(
          'internal',
        );
        stream.socket.terminate();
      }),
      { numRuns: 30 },
    );
  });
});

describe('closes', () => {
  test.each([
    ['', 'invalid-request'],
    ['disks=3&rate=0.001', 'invalid-request'],
    ['disks=3&window=0', 'invalid-request'],
    ['disks=3&paused=yes', 'invalid-request'],
    ['disks=3&offset=8', 'offset-out-of-range'],
    ['to=AB&algorithm=propagation', 'algorithm-not-applicable'],
  ])('with 1008, after an error, for ?%s', async (query, code) => {
    const stream = openStream(service, query);
    expect(await stream.next()).toMatchObject({ type: 'error', code });
    expect(await stream.closed).toBe(1008);
  });

  test.each([
    [1003, [Buffer.from('{}')]],
    [1009, [' '.repeat(4097)]],
    [1013, Array.from({ length: 1000 }, () => '{"type":"pause"}')],
  ])('with %i', async (code, messages) => {
    const stream = await open('disks=3');
    for (const message of messages) stream.socket.send(message);
    expect(await stream.closed).toBe(code);
    expect(service.logs.filter(({ level }) => level >= 40)).toEqual([]);
  });

  test('not for 200 commands, a message of 4 KiB, or any number of acks', async () => {
    const stream = await open('disks=3&paused=true');
    for (let ack = 0; ack < 1000; ack++) stream.send({ type: 'ack', offset: 0 });
    for (let pause = 0; pause < 199; pause++) stream.socket.send('{"type":"pause"}'.padEnd(4096));
    expect(await stream.ask({ type: 'pause' })).toHaveLength(200);
  });

  test('by dropping a client that pings and never reads', async () => {
    const fresh = await startService({}, { stallMs: 200 });
    const stream = await open('disks=64&rate=max', fresh);
    stream.socket.pause();
    const flood = () => Array.from({ length: 2000 }, () => stream.socket.ping(Buffer.alloc(125)));
    await expect.poll(() => (flood(), connectionCount(fresh))).toBe(0);
  });
});

describe('liveness', () => {
  test('a paused stream gets heartbeats and pings, and is no stall', async () => {
    const stream = await open(
      'disks=3&paused=true',
      await startService({}, { heartbeatMs: 50, stallMs: 1000 }),
    );
    await once(stream.socket, 'ping');
    for (let beat = 0; beat < 30; beat++) {
      expect(await stream.next()).toEqual({ type: 'heartbeat' });
    }
  });

  test('an unanswered ping drops the connection', async () => {
    const fresh = await startService({}, { heartbeatMs: 20, stallMs: 1000 });
    const stream = await open('disks=64&rate=10', fresh, { autoPong: false });
    expect(await stream.closed).toBe(1006);
    await expect
      .poll(() => metric(fresh, 'hanoi_ended_streams_total{reason="unanswered-ping"}'))
      .toBe(1);
  });

  test('a ping behind megabytes of moves has minutes to be answered', async () => {
    const fresh = await startService();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    onTestFinished(() => void vi.useRealTimers());
    const stream = await open('disks=17&rate=max', fresh, { autoPong: false });
    await stream.until(isDone);
    // At 10 KB a second, these 4 MB take under seven minutes.
    vi.advanceTimersByTime(7 * 60_000);
    expect((await stream.ask({ type: 'pause' })).at(-1)).toMatchObject({ type: 'state' });
    vi.advanceTimersByTime(2 * 60_000);
    expect(await stream.closed).toBe(1006);
  });

  test('a reader that is behind on its ping, but reading, is kept', async () => {
    const fresh = await startService({}, { heartbeatMs: 20, stallMs: 1500 });
    const socket = await openTcp(fresh, handshake('disks=64&rate=max'));
    for (let gulp = 0; gulp < 30; gulp++) {
      await sleep(100);
      const target = socket.bytesRead + 4_000_000;
      while (socket.bytesRead < target) if (!socket.read()) await once(socket, 'readable');
    }
    expect(await metric(fresh, 'hanoi_open_streams')).toBe(1);
  });
});

test('a message is framed rightly on either side of 126 bytes', async () => {
  const lengths = [];
  for (const digits of [55, 56, 57, 58]) {
    const offset = '1'.padEnd(digits, '0');
    const { socket, until } = openStream(service, `disks=200&offset=${offset}&window=1`);
    socket.on('message', (data) => data.includes('"moves"') && lengths.push(data.length));
    expect((await until(({ moves }) => moves)).at(-1).offset).toBe(offset);
  }
  expect(lengths).toEqual([124, 125, 126, 127]);
});

import { beforeEach, expect, test, vi } from 'vitest';
import { resolvePuzzle } from '../../../src/puzzle/puzzle.js';
import { Pacer } from '../../../src/server/stream/pacer.js';
import { MoveFeed } from '../../../src/server/stream/move-feed.js';
import { solveNow } from '../../../src/solver/solution.js';

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  return () => vi.useRealTimers();
});

// Tasks that take no time: a fake setImmediate would add a millisecond.
const immediates = [];

function runImmediates() {
  while (immediates.length > 0) immediates.shift()();
}

function advance(ms) {
  runImmediates();
  vi.advanceTimersByTime(ms);
}

/** A feed on a fake clock, whose timers fire `lateMs` late. */
function start(options, lateMs = 0) {
  const run = { sent: 0, times: [], states: [], isReading: true };
  const clock = {
    now: () => Date.now(),
    date: () => Date.now(),
    setAlarm: (time, task) =>
      setTimeout(() => (task(), runImmediates()), Math.ceil(time - Date.now()) + lateMs),
    cancelAlarm: (alarm) => clearTimeout(alarm),
    inTurn: (_moves, task) => immediates.push(task),
  };
  const outlet = {
    batchBytes: 2 ** 20,
    send: ({ offset }) => run.states.push([Date.now(), Number(offset)]),
    sendMoves(_message, count) {
      run.sent += count;
      run.times.push(Date.now());
      return run.isReading;
    },
    fail: (error) => expect.unreachable(error),
  };
  const feed = new MoveFeed(
    solveNow(resolvePuzzle({ disks: 64 })),
    { offset: 0n, paused: false, explain: false, ...options },
    outlet,
    clock,
  );
  feed.start();
  advance(0);
  const command = (type, fields = {}) => (feed.handle({ type, ...fields }), advance(0));
  return Object.assign(run, { feed, command });
}

test('the first move goes at once, and the rest on the beat', () => {
  const run = start({ rate: 4 });
  advance(1000);
  expect(run.times).toEqual([0, 250, 500, 750, 1000]);
});

test.each([
  [0.01, 10_000],
  [3, 600],
  [1000, 20],
  [1_000_000, 2],
])('%f moves a second do not drift in %i s of late timers', (rate, seconds) => {
  const run = start({ rate }, 3);
  advance(seconds * 1000);
  expect(run.sent).toBeLessThanOrEqual(rate * seconds + 1);
  expect(run.sent).toBeGreaterThanOrEqual(Math.floor(rate * (seconds - 0.015)));
});

test('high rates arrive in batches', () => {
  const run = start({ rate: 10_000 });
  advance(1000);
  expect([run.sent, run.times.length]).toEqual([10_001, 101]);
});

test('a pause is not made up, and a short one does not hurry the next move', () => {
  const run = start({ rate: 1 });
  run.command('pause');
  advance(10_000);
  run.command('resume');
  advance(100);
  run.command('pause');
  run.command('resume');
  advance(1900);
  expect(run.times).toEqual([0, 10_000, 11_000, 12_000]);
});

test('a full window is not made up', () => {
  const run = start({ rate: 10, window: 3 });
  advance(5000);
  run.command('ack', { offset: 3n });
  advance(1000);
  expect(run.times).toEqual([0, 100, 200, 5000, 5100, 5200]);
});

test('a slow reader gets one batch at a time, and is not made up', () => {
  const run = start({ rate: 10 });
  run.isReading = false;
  advance(5000);
  run.isReading = true;
  run.feed.drained();
  advance(200);
  expect([run.sent, run.times]).toEqual([5, [0, 100, 5000, 5100, 5200]]);
});

test('a new rate takes effect at once, faster or slower', () => {
  const run = start({ rate: 0.01 });
  advance(3000);
  run.command('rate', { rate: 10 });
  advance(150);
  run.command('rate', { rate: 1 });
  advance(1000);
  expect(run.times).toEqual([0, 3000, 3100, 4100]);
});

test('after a seek the next move goes at once', () => {
  const run = start({ rate: 1 });
  advance(300);
  run.command('seek', { offset: 9n });
  advance(1000);
  expect(run.times).toEqual([0, 300, 1300]);
});

test('with startAt, the first move waits for it, however far off', () => {
  const startAt = 2 ** 31 + 5000;
  const run = start({ rate: 4, offset: 7n, startAt });
  advance(startAt + 500);
  expect([run.states, run.times]).toEqual([[[0, 7]], [startAt, startAt + 250, startAt + 500]]);
});

test('a late viewer opens at the next move that is due, and gets it on the beat', () => {
  const run = start({ rate: 4, offset: 7n, startAt: -1100 });
  advance(500);
  expect([run.states, run.times]).toEqual([[[0, 12]], [150, 400]]);
});

test.each([0.01, 3, 1000, 1_000_000])('a run from 1883 keeps time at %f a second', (rate) => {
  const startAt = Date.parse('1883-01-01T00:00:00Z');
  const run = start({ rate, startAt }, 3);
  advance(2000);
  const [[, opening], ...skips] = run.states;
  const behind = ((2000 - startAt) * rate) / 1000 - (opening + run.sent);
  expect(skips).toEqual([]);
  expect(Math.abs(behind)).toBeLessThanOrEqual(Math.max(1, rate * 0.015));
});

test('with startAt, a short delay is made up, and a long one is skipped', () => {
  const run = start({ rate: 10, window: 3, startAt: 0 });
  advance(550);
  run.command('ack', { offset: 3n });
  expect([run.sent, run.states]).toEqual([6, [[0, 0]]]);
  advance(5000);
  run.command('ack', { offset: 6n });
  advance(100);
  expect([run.states.slice(1), run.times.at(-1)]).toEqual([[[5550, 56]], 5600]);
});

test('with startAt, a reader that was behind gets one state, when it reads again', () => {
  const run = start({ rate: 10, startAt: 0 });
  run.isReading = false;
  advance(5050);
  run.isReading = true;
  run.feed.drained();
  advance(100);
  expect([run.states.slice(1), run.times]).toEqual([[[5050, 51]], [0, 100, 5100]]);
});

test('a stream that leaves its startAt early does not wait for it', () => {
  const run = start({ rate: 1, startAt: 3_600_000 });
  run.command('pause');
  run.command('resume');
  advance(1000);
  expect(run.times).toEqual([0, 1000]);
});

test('a stopped feed leaves no timer', () => {
  start({ rate: 1 }).feed.stop();
  expect(vi.getTimerCount()).toBe(0);
});

test('a service that was frozen catches up on one second, and no more', () => {
  const pacer = new Pacer(2, 0);
  pacer.sent(1, 0);
  expect(pacer.due(60_000)).toBe(3);
  pacer.sent(3, 60_000);
  expect([pacer.due(60_499), pacer.due(60_500)]).toEqual([0, 1]);
});

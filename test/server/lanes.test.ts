import { beforeEach, expect, test, vi } from 'vitest';
import { Lane, longestWaitMs, noteAccepted } from '../../src/server/scheduler/lanes.js';

let now = 0;

beforeEach(() => {
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  return () => clock.mockRestore();
});

/** Fills a lane for each letter with tasks of so many ms. Resolves to each turn's letters. */
async function turnsOf(lanes, betweenTurns = () => {}) {
  let [log, left] = ['', 0];
  for (const [letter, costs] of Object.entries(lanes)) {
    const lane = new Lane();
    left += costs.length;
    for (const ms of costs) {
      lane.add(async () => {
        await Promise.resolve();
        [now, log, left] = [now + ms, log + letter, left - 1];
      });
    }
  }
  while (left > 0) {
    await new Promise(setImmediate);
    log += '|';
    betweenTurns();
  }
  return log;
}

const tasks = (count, ms) => Array(count).fill(ms);

test('a turn ends after 5 ms of work, promises included, however much is waiting', async () => {
  expect(await turnsOf({ a: tasks(7, 2) })).toBe('aaa|aaa|a|');
});

test("a task does not wait for another lane's queue", async () => {
  expect(await turnsOf({ a: tasks(6, 1), b: tasks(1, 1) })).toBe('abaaa|aa|');
});

test('lanes get equal time, not equal numbers of tasks', async () => {
  const log = await turnsOf({ a: tasks(2, 4), b: tasks(12, 0.5) });
  expect(log.replaceAll('|', '')).toBe('abbbbbbbbabbbb');
});

test('the longest wait is that of the oldest task that has not run', async () => {
  const waits = [];
  await turnsOf({ a: tasks(3, 5) }, () => waits.push(longestWaitMs()));
  expect(waits).toEqual([5, 10, 0]);
});

test('turns make way for connections that are being accepted, but do not stop', async () => {
  const accept = () => ((now += 5), noteAccepted());
  expect(await turnsOf({ a: tasks(3, 5) }, accept)).toBe('a|||||a|||||a|');
});

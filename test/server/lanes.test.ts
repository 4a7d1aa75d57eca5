import { expect, onTestFinished, test, vi } from 'vitest';
import { TurnQueue } from '../../src/server/work/lanes.js';

async function tasksPerTurn(queue, msPerTask) {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());

  let done = 0;
  for (let task = 0; task < 7; task++) queue.add(() => ((now += msPerTask), done++));
  const turns = [];
  while (done < 7) {
    await new Promise(setImmediate);
    turns.push(done);
  }
  return turns;
}

test('a turn ends after 5 ms of work, however much is waiting', async () => {
  expect(await tasksPerTurn(new TurnQueue(Infinity), 2)).toEqual([3, 6, 7]);
});

test('or after its most tasks', async () => {
  expect(await tasksPerTurn(new TurnQueue(4), 0)).toEqual([4, 7]);
});

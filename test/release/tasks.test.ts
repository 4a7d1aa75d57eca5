// Published results rest on these rows, so never update the snapshot to fit a change.
import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { drawTasks } from '../../src/index.js';

const SETS = [
  {},
  { count: 200, disks: '1-12', to: 'random', seed: 7 },
  { count: 50, disks: '30-34', moves: '10-40', seed: 4_294_967_295 },
  { count: 50, disks: '4-9', to: 'random', moves: '20-60' },
  { count: 30, from: 'B', to: 'random', rules: 'cyclic' },
  { count: 30, disks: '3-5', rules: 'adjacent', moves: '5-50' },
  { count: 30, disks: '3-6', pegs: 4, to: 'B' },
  { count: 12, disks: '9-20', pegs: 6, from: 'A' },
  { count: 30, disks: '2-6', pegs: 4, to: 'random', moves: '3-6' },
  { count: 30, disks: '3-5', pegs: 5, from: 'A', to: 'random', rules: 'cyclic' },
];

test('the same options draw the same tasks', async () => {
  const pinned = SETS.map((options) => {
    const tasks = [...drawTasks(options)];
    return { options, first: tasks[0], sha1: hash('sha1', JSON.stringify(tasks)) };
  });
  await expect(`${JSON.stringify(pinned, null, 2)}\n`).toMatchFileSnapshot('tasks.snap');
});

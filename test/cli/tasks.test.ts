import { expect, test } from 'vitest';
import { drawTasks } from '../../src/index.js';
import { hanoi } from './hanoi.js';

const rowsOf = ({ stdout }) => stdout.trimEnd().split('\n').map(JSON.parse);

test("it prints the library's tasks, which with a reply are a batch", async () => {
  const tasks = rowsOf(await hanoi('tasks --count 6 --disks 3-4 --pegs 4 --seed 9'));
  expect(tasks).toEqual([...drawTasks({ count: 6, disks: '3-4', pegs: 4, seed: 9 })]);

  const input = tasks
    .map((task) => JSON.stringify({ ...task, moves: `Perhaps A->B first? No.\n\n${task.answer}` }))
    .join('\n');
  expect(rowsOf(await hanoi('verify --batch -', { input }))).toMatchObject(
    tasks.map(({ id, totalMoves }) => ({ id, totalMoves, verdict: 'optimal' })),
  );
});

test("a batch row may hold a reply's puzzle", async () => {
  const input = JSON.stringify({ puzzle: { disks: 1, from: 'B', to: 'A' }, moves: 'B->A' });
  expect(rowsOf(await hanoi('verify --batch -', { input }))).toMatchObject([
    { verdict: 'optimal' },
  ]);
});

test("a move with a text of its own is no chat's message", async () => {
  const input = JSON.stringify({ disks: 1, moves: [{ source: 'A', target: 'C', text: 'Done' }] });
  expect(rowsOf(await hanoi('verify --batch -', { input }))).toMatchObject([
    { verdict: 'optimal' },
  ]);
});

test('a set that cannot be filled prints nothing', async () => {
  expect(await hanoi('tasks --count 300 --disks 3-4')).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/106 of 300.*--to random/),
  });
});

import { expect, test, vi } from 'vitest';
import { drawTasks, solve } from '../../src/index.js';
import { restrictedPlan } from '../../src/solver/restricted/plan.js';

vi.mock('../../src/solver/restricted/plan.js', { spy: true });

test('a search that finds nothing solves few of its 280,000 draws', () => {
  const options = { count: 1, disks: '20-40', rules: 'cyclic', moves: 1_000_000 };
  vi.mocked(restrictedPlan).mockClear();
  expect(() => drawTasks(options)).toThrow('0 of 1');
  expect(vi.mocked(restrictedPlan).mock.calls.length).toBeLessThan(20_000);
});

test.each([
  ['classic', 300],
  ['cyclic', 3000],
  ['adjacent', 9000],
])('no %s puzzle of %i moves is ruled out with those that are far off', (rules, moves) => {
  const starts = Array.from({ length: 3 ** 9 }, (_, number) =>
    Array.from(number.toString(3).padStart(9, '0'), (digit) => 'ABC'[digit]).join(''),
  );
  const fit = starts.filter((from) => solve({ from, rules }).totalMoves === BigInt(moves));
  const tasks = [...drawTasks({ count: fit.length, disks: 9, rules, moves })];
  expect(tasks.map(({ from }) => from).toSorted()).toEqual(fit);
});

test.each([
  [4, 12, 'D'],
  [4, 14, 'random'],
  [6, 10, 'F'],
])('short puzzles are found on %i pegs with %i disks, to %s', (pegs, disks, to) => {
  const tasks = [...drawTasks({ pegs, disks, to, moves: '10-15', count: 3 })];
  expect(tasks.map(({ totalMoves }) => totalMoves >= 10 && totalMoves <= 15)).toEqual([
    true,
    true,
    true,
  ]);
});

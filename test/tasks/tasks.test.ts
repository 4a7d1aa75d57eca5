import { expect, test } from 'vitest';
import { drawTasks, verify } from '../../src/index.js';

const SETS = [
  {},
  { count: 300, disks: '2-6', to: 'random', seed: 1 },
  { count: 60, disks: '20-22', moves: '10-40' },
  { count: 40, disks: 4, from: 'B', to: 'random', rules: 'cyclic' },
  { count: 40, disks: '3-5', rules: 'AB,BA,BC,CA', moves: '5-30' },
  { count: 40, disks: '4-5', pegs: 4 },
  { count: 10, disks: '11-20', pegs: 5, from: 'A' },
];

test.each(SETS)('the tasks of %j are distinct, and their answers shortest', (options) => {
  const tasks = [...drawTasks(options)];
  expect(new Set(tasks.map(({ from, to }) => from + to)).size).toBe(options.count ?? 100);
  for (const { id, totalMoves, prompt, answer, ...puzzle } of tasks) {
    expect(puzzle.from).not.toBe(puzzle.to);
    const grade = verify({ ...puzzle, moves: `${prompt}\n${answer}`, extract: true });
    expect([id, grade.position, grade.legalMoves]).toEqual([id, puzzle.to, Number(totalMoves)]);
  }
});

test('the sizes share the tasks evenly, except those that run out', () => {
  const sizes = [...drawTasks({ count: 50, disks: '1-4' })].map(({ disks }) => disks);
  const counts = [1, 2, 3, 4].map((size) => sizes.filter((each) => each === size).length);
  expect(counts).toEqual([2, 8, 20, 20]);
});

test('every length is in the range that was asked for', () => {
  const tasks = [...drawTasks({ count: 200, disks: '4-9', to: 'random', moves: '10-14' })];
  expect(new Set(tasks.map(({ totalMoves }) => totalMoves))).toEqual(
    new Set(['10', '11', '12', '13', '14']),
  );
});

test('all the puzzles that exist can be had, and not one more', () => {
  expect([...drawTasks({ count: 80, disks: 4 })]).toHaveLength(80);
  expect(() => drawTasks({ count: 81, disks: 4 })).toThrow('80 of 81');
});

test('short tasks are found among many disks on four pegs', () => {
  const tasks = [...drawTasks({ pegs: 4, disks: 10, moves: '1-3', count: 20 })];
  expect(new Set(tasks.map(({ totalMoves }) => totalMoves))).toEqual(new Set(['1', '2', '3']));
});

test.each([
  [{}, 7],
  [{ pegs: 4, to: 'random' }, 7],
  [{ pegs: 5, from: 'A', rules: 'cyclic', count: 4 }, 6],
  [{ pegs: 7 }, 7],
  [{ pegs: 8 }, 6],
  [{ pegs: 8, rules: 'adjacent' }, 5],
  [{ pegs: 8, from: 'A', count: 5 }, 7],
])('the default sizes of %j end at %i', (options, most) => {
  const tasks = [...drawTasks({ count: 10, ...options })];
  expect(Math.max(...tasks.map(({ disks }) => disks))).toBe(most);
});

test('a long solution is left out', () => {
  const tasks = [...drawTasks({ count: 2, disks: '13-14', from: 'A' })];
  expect(tasks.map(({ answer }) => answer?.slice(0, 9) ?? null)).toEqual(['moves = [', null]);
});

test.each([
  [{ count: 100_001 }, 'count'],
  [{ disks: '7-3' }, 'disks'],
  [{ disks: 0 }, 'disks'],
  [{ from: 'D' }, 'from'],
  [{ moves: 'many' }, 'moves'],
  [{ seed: -1 }, 'seed'],
])('%j is refused', (options, field) => {
  expect(() => drawTasks(options)).toThrow(expect.objectContaining({ field }));
});

import { expect, test } from 'vitest';
import { drawPuzzle } from '../../src/solver/random.js';
import { solveNow } from '../../src/solver/solution.js';
import { allPositions, distancesTo } from '../support/oracle.js';

const startsOf = (input, draws) =>
  new Set(Array.from({ length: draws }, (_, seed) => drawPuzzle({ ...input, seed }).puzzle.from));

// Users store seeds: a change to these breaks their puzzles.
test('a seed gives the same puzzle in every release', () => {
  const draws = [
    { disks: 12, seed: 0 },
    { disks: 12, seed: 7 },
    { disks: 12, seed: 2 ** 32 - 1 },
    { disks: 1, seed: 3 },
    { to: 'ABCABC', seed: 42 },
    { disks: 12, to: 'B', seed: 7, distance: 2730n },
  ];
  expect(draws.map((input) => drawPuzzle(input).puzzle.from)).toMatchInlineSnapshot(`
    [
      "ABABCBCCABAB",
      "CACBABABCBCA",
      "CCABBCCBCACC",
      "B",
      "CACABA",
      "CABCBABCBACB",
    ]
  `);
});

test('every start but the goal is drawn', () => {
  expect(startsOf({ to: 'ABC' }, 400)).toEqual(
    new Set(allPositions(3).filter((start) => start !== 'ABC')),
  );
});

test('a distance draws exactly the starts at that distance', () => {
  const distances = [...distancesTo('BBBB')];
  for (let distance = 1; distance <= 15; distance++) {
    const expected = distances.filter(([, each]) => each === distance).map(([start]) => start);
    expect(startsOf({ disks: 4, to: 'B', distance }, 150)).toEqual(new Set(expected));
  }
});

test('a distance is exact at 1,024 disks', () => {
  const distance = 3n ** 600n;
  expect(solveNow(drawPuzzle({ disks: 1024, distance, seed: 1 }).puzzle).totalMoves).toBe(distance);
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawTasks, randomPuzzle, solve, verify } from '../../src/index.js';
import {
  allPositions,
  anyPosition,
  anyWiderVariant,
  distancesTo,
  legalMoves,
  play,
  playAll,
} from '../support/oracle.js';

const STAR = 'AB,BA,BC,CB,BD,DB';

const routeOf = (solution) =>
  [...solution.moves()].reduce(
    (seen, move) => [...seen, play(seen.at(-1), move)],
    [solution.puzzle.from],
  );

test('any rules, start and goal: each move is the first that a separate search finds closer', () => {
  const cases = anyWiderVariant().chain((variant) =>
    fc.integer({ min: 1, max: variant.pegs < 6 ? 4 : 3 }).chain((disks) => {
      const position = anyPosition(disks, variant);
      return fc.tuple(fc.constant(variant), position, position, position);
    }),
  );
  fc.assert(
    fc.property(cases, ([variant, from, to, elsewhere]) => {
      const solution = solve({ ...variant, disks: from.length, from, to });
      const distances = distancesTo(to, variant);
      const moves = [...solution.moves()];
      expect([moves.length, solution.provenShortest]).toEqual([distances.get(from), true]);
      expect(playAll(from, moves, variant)).toBe(to);
      expect(solution.hint(elsewhere).remaining).toBe(BigInt(distances.get(elsewhere)));
      expect(verify({ ...solution.puzzle, moves }).verdict).toBe('optimal');
      if (solution.explain(0)?.algorithm !== 'search') return;

      for (const [offset, position] of routeOf(solution).slice(0, -1).entries()) {
        const priced = legalMoves(position, variant).map((move) => ({
          ...move,
          distance: distances.get(play(position, move)),
        }));
        const { distance, ...first } = priced.find((move) => move.distance < moves.length - offset);
        expect([moves[offset], solution.positionAt(offset)]).toEqual([first, position]);
        expect(solution.explain(offset)).toMatchObject({ distance: distance + 1, moves: priced });
      }
    }),
    { numRuns: 300 },
  );
});

test.each([
  [{ pegs: 4, rules: 'adjacent' }, [3, 10, 19, 34, 57, 88, 123, 176, 253, 342]], // OEIS A160002
  [{ pegs: 4, rules: 'cyclic' }, [3, 10, 21, 40, 75, 134, 233, 400, 683, 1166]], // OEIS A338089
  [{ pegs: 4, rules: STAR }, [2, 6, 12, 20, 32, 48, 66, 90]], // OEIS A291876
  [{ pegs: 5, rules: 'adjacent' }, [4, 12, 22, 34, 52, 70]],
])('towers under %j take their known lengths', (variant, lengths) => {
  const found = lengths.map((_, index) => solve({ disks: index + 1, ...variant }).totalMoves);
  expect(found).toEqual(lengths.map(BigInt));
});

test.each([
  [4, 'AB', 'BA', 3],
  [4, 'ABCDABCD', 'DCBADCBA', 20],
  [5, 'EAAABBCC', 'DAAABBCD', 2],
  [5, 'ABCDEABC', 'EDCBAEDC', 12],
])('on %i pegs, %s to %s takes %i moves', (pegs, from, to, length) => {
  const moves = [...solve({ from, to, pegs }).moves()];
  expect([moves.length, playAll(from, moves, { pegs })]).toEqual([length, to]);
});

test('rules are named where they can be, and refused where they strand a disk', () => {
  const puzzleOf = (rules) => solve({ disks: 1, pegs: 4, rules }).puzzle;
  expect(puzzleOf('da, cd,BC,AB,ab')).toMatchObject({ pegs: 4, rules: 'cyclic' });
  expect(puzzleOf(STAR).rules).toBe('AB,BA,BC,BD,CB,DB');
  expect(() => puzzleOf('AB,BC,CA')).toThrow('no disk can get from A to D');
  expect(() => puzzleOf('AB,BC,CD,DE')).toThrow('two of the 4 pegs');
});

describe.each([
  [4, 10, 14],
  [5, 8, 11],
  [6, 7, 10],
  [7, 7, 9],
  [8, 6, 8],
])(
  'on %i pegs, the reach is %i disks, or %i under the classic rules',
  (pegs, reach, classicReach) => {
    const tooHard = (limit) =>
      expect.objectContaining({
        code: 'puzzle-too-hard',
        message: expect.stringContaining(`up to ${limit} `),
      });

    test.each([
      { from: 'A'.padEnd(classicReach - 1, 'C') + 'A', to: 'B'.padEnd(classicReach, 'C') },
      { rules: 'cyclic', to: 'B'.repeat(reach) },
    ])('larger disks in place do not count: %j', ({ from, to, rules }) => {
      const beneath = 'DACB'.repeat(250);
      const small = solve({ pegs, rules, from, to });
      const large = solve({ pegs, rules, from: beneath + small.puzzle.from, to: beneath + to });
      expect([...large.moves()]).toEqual([...small.moves()]);
      expect(large.positionAt(large.totalMoves)).toBe(beneath + to);
    });

    test('one more is refused under other rules, with the limit', () => {
      const [disks, refusal] = [reach + 1, tooHard(reach)];
      expect(() => solve({ pegs, disks, rules: 'adjacent' })).toThrow(refusal);
      expect(() => randomPuzzle({ pegs, disks, rules: 'cyclic' })).toThrow(refusal);
      expect(() => drawTasks({ pegs, disks, from: 'A', rules: 'cyclic', count: 1 })).toThrow(
        refusal,
      );
    });

    test('more are refused under the classic rules, with the limit', () => {
      const [disks, refusal] = [classicReach + 1, tooHard(classicReach)];
      const to = 'B'.padEnd(pegs === 4 ? 19 : disks, 'C');
      expect(() => solve({ pegs, to })).toThrow(refusal);
      expect(() => solve({ pegs, from: to, to }).hint('A')).toThrow(refusal);
      expect(() => randomPuzzle({ pegs, disks })).toThrow(refusal);
      expect(() => drawTasks({ pegs, disks, to: 'random' })).toThrow(refusal);
    });
  },
);

describe("past the reach, a position on the puzzle's own solution", () => {
  test.each([
    { disks: 20, pegs: 4 },
    { disks: 20, pegs: 6 },
    { disks: 30, pegs: 8, from: 'F', to: 'B' },
  ])('gets its next move as a hint: %j', (options) => {
    const solution = solve(options);
    for (const [index, position] of routeOf(solution).entries()) {
      const offset = BigInt(index);
      const remaining = solution.totalMoves - offset;
      expect(solution.hint(position)).toEqual({ move: solution.moveAt(offset), remaining, offset });
    }
  });

  test('and no other position is taken for one', () => {
    const solution = solve({ disks: 5, pegs: 5, to: 'C' });
    const passed = allPositions(5, { pegs: 5 }).filter(
      (each) => solution.hint(each).offset !== null,
    );
    expect(passed).toEqual(routeOf(solution).sort());
  });

  test('is found among 1,024 disks', () => {
    const solution = solve({ disks: 1024, pegs: 4 });
    const offset = solution.totalMoves / 3n;
    expect(solution.hint(solution.positionAt(offset)).offset).toBe(offset);
  });

  test.each([
    [4, 76n],
    [5, null],
  ])("gives a grade's remaining where that is proven: on %i pegs, %s", (pegs, remaining) => {
    const moves = [...solve({ disks: 12, pegs }).moves()].slice(0, 5);
    expect(verify({ disks: 12, pegs, moves })).toMatchObject({ verdict: 'unfinished', remaining });
  });
});

test.each([
  { pegs: 4, to: 'random', disks: '2-6', moves: '3-4' },
  { pegs: 4, from: 'B', to: 'random', rules: 'cyclic', disks: 4, moves: '20-30' },
  { pegs: 5, to: 'random', rules: 'cyclic', disks: 4, moves: '10-12' },
  { pegs: 4, rules: 'adjacent', disks: 3, moves: '10-19' },
])('a set of tasks under %j is distinct, and in its range', (options) => {
  const tasks = [...drawTasks({ ...options, count: 20 })];
  const [least, most] = options.moves.split('-').map(Number);
  expect(new Set(tasks.map(({ from, to }) => from + to)).size).toBe(20);
  for (const { from, to, totalMoves } of tasks) {
    expect(distancesTo(to, options).get(from)).toBe(Number(totalMoves));
    expect(totalMoves >= least && totalMoves <= most).toBe(true);
  }
});

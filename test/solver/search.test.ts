import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawTasks, randomPuzzle, solve, verify } from '../../src/index.js';
import { rulesOf } from '../../src/puzzle/rules.js';
import { DistanceTable } from '../../src/solver/search/distance-table.js';
import { searchReach } from '../../src/solver/search/limits.js';
import { Scheduler } from '../../src/solver/search/scheduler.js';
import { searchBothEnds } from '../../src/solver/search/two-ended.js';
import { Workspace } from '../../src/solver/search/workspace.js';
import { finish } from '../../src/solver/steps.js';
import { anyPosition, distancesTo, legalMoves, play, playAll } from '../support/oracle.js';

const workspace = new Workspace(5_000_000, 2_000_000);

function search(pegs, from, to, { measuresEveryMove = false, maxBlocks = Infinity } = {}) {
  const request = { rules: rulesOf({ pegs }), from, to, maxBlocks, measuresEveryMove };
  return finish(searchBothEnds(request, workspace));
}

const anyClassicPuzzle = fc
  .constantFrom([4, 1], [4, 6], [5, 5], [6, 4], [7, 4], [8, 3])
  .chain(([pegs, disks]) =>
    fc.tuple(fc.constant(pegs), anyPosition(disks, { pegs }), anyPosition(disks, { pegs })),
  );

test('both searches make the first move that an independent search finds closer', () => {
  fc.assert(
    fc.property(anyClassicPuzzle, ([pegs, from, to]) => {
      const distances = distancesTo(to, { pegs });
      const table = finish(DistanceTable.build(rulesOf({ pegs }), to, workspace));
      const measured = [search(pegs, from, to, { measuresEveryMove: true }), table.routeFrom(from)];
      const unmeasured = search(pegs, from, to);

      const moves = [];
      for (let position = from; position !== to; position = play(position, moves.at(-1))) {
        const options = legalMoves(position, { pegs });
        const after = options.map((move) => distances.get(play(position, move)));
        const closer = after.map((distance) =>
          distance < distances.get(position) ? distance : null,
        );
        const foundBy = (route) => options.map((move) => route.distanceAfter(moves.length, move));
        expect([...measured, unmeasured].map(foundBy)).toEqual([after, after, closer]);
        moves.push(options[closer.findIndex((distance) => distance !== null)]);
      }
      for (const route of [...measured, unmeasured]) expect(route.moves).toEqual(moves);
    }),
    { numRuns: 80 },
  );
});

// Each length was found by a separate breadth-first search.
test.each([
  [4, 'ABBBBBBBBBB', 'CBBBBBBBBBB', 1],
  [4, 'AADAACDBDBC', 'BBCCACCACCD', 35],
  [4, 'AAAABCDABAACC', 'D', 78],
  [4, 'ACDDDBDDBDCBAD', 'BCBBCBAACDDBCD', 61],
  [5, 'ABAEDECBBCA', 'BBDBBACBABD', 24],
  [6, 'AEABBEFDAB', 'F', 19],
  [7, 'ABFFEGGEG', 'BFAEGGBCD', 12],
  [8, 'AEHHHAFC', 'H', 13],
])('on %i pegs, hints lead from %s to %s in %i moves', (pegs, from, to, length) => {
  const solution = solve({ pegs, from, to });
  let position = from;
  for (let remaining = length; remaining > 0; remaining--) {
    const hint = solution.hint(position);
    expect(hint.remaining).toBe(BigInt(remaining));
    position = playAll(position, [hint.move], { pegs });
  }
  expect([position, solution.totalMoves]).toEqual([solution.puzzle.to, BigInt(length)]);
});

test.each([4, 5, 6, 7, 8])(
  'on %i pegs, the search proves Frame–Stewart within the reach',
  (pegs) => {
    const reach = searchReach(rulesOf({ pegs }));
    for (let disks = 1; disks <= reach; disks++) {
      const { length } = search(pegs, 'A'.repeat(disks), 'B'.repeat(disks));
      expect(solve({ pegs, disks })).toMatchObject({
        totalMoves: BigInt(length),
        provenShortest: true,
      });
    }
    expect(solve({ pegs, disks: reach + 1 }).provenShortest).toBe(pegs === 4);
  },
);

describe('past the reach', () => {
  test('18 disks that are near their goal are solved and graded', () => {
    const puzzle = { pegs: 4, from: 'ABCCCCCCCCCCCCCCDD', to: 'DACCCCCCCCCCCCCCBB' };
    const moves = [...solve(puzzle).moves()];
    expect(playAll(puzzle.from, moves, puzzle)).toBe(puzzle.to);
    expect(verify({ ...puzzle, moves: 'DA AD' })).toMatchObject({
      firstWasted: 0,
      remaining: BigInt(moves.length),
    });
  });

  test('a puzzle that reaches the limit of work is refused', () => {
    expect(() => solve({ pegs: 4, from: 'ABCD'.repeat(4) + 'AB' })).toThrow(
      'too far from the goal',
    );
  });

  test('under any limit, each position on a solution that is found can be solved too', () => {
    fc.assert(
      fc.property(anyClassicPuzzle, fc.nat(60), ([pegs, from, to], maxBlocks) => {
        const route = search(pegs, from, to, { maxBlocks });
        fc.pre(route !== null);
        let position = from;
        for (const [index, move] of route.moves.entries()) {
          position = play(position, move);
          expect(search(pegs, position, to, { maxBlocks })?.moves).toEqual(
            route.moves.slice(index + 1),
          );
        }
      }),
    );
  });
});

test('a slip with 12 disks has a hint, and the grade names it', () => {
  const puzzle = { pegs: 4, disks: 12 };
  const grade = verify({ ...puzzle, moves: 'AC AB CB BA' });
  expect(grade.firstWasted).toBe(3);
  expect(solve(puzzle).hint(grade.position).remaining).toBe(grade.remaining);
});

test('random starts and tasks use the whole reach', () => {
  const [task] = drawTasks({ pegs: 5, disks: 11, to: 'random', count: 1 });
  const { from, to, answer } = task;
  expect(verify({ pegs: 5, from, to, moves: answer }).verdict).toBe('optimal');
  expect(randomPuzzle({ pegs: 4, disks: 14, seed: 1 }).puzzle.from).toHaveLength(14);
});

test('on six pegs, only a small puzzle has every move measured, whatever was searched before', () => {
  const puzzle = { pegs: 6, from: 'CAEABBEFDA', to: 'CFFFFFFFFF' };
  const whole = solve(puzzle);
  for (let offset = 0n; offset < whole.totalMoves; offset++) {
    const from = whole.positionAt(offset);
    const { moves } = solve({ ...puzzle, from }).explain(0);
    const isSmall = from.startsWith('CFF');
    const distances = moves?.map(({ distance }) => distance) ?? [];
    expect(distances.includes(null)).toBe(!isSmall && !!moves);
  }
});

describe('the scheduler', () => {
  function setUp() {
    const scheduler = new Scheduler(1024, 1);
    const log = [];
    const ask = (key) =>
      scheduler.run(key, function* () {
        for (const step of [1, 2]) yield void log.push(key + step);
        if (key === 'bad') throw new Error('failed');
        return key;
      });
    return { ask, log };
  }

  test('callers of one search share it', () => {
    const { ask, log } = setUp();
    const first = ask('a');
    first.next();
    expect([finish(ask('a')), finish(first), log]).toEqual(['a', 'a', ['a1', 'a2']]);
  });

  test("a caller that finishes another's search goes next", () => {
    const { ask, log } = setUp();
    const [first, queued] = [ask('a'), ask('b')];
    first.next();
    queued.next();
    expect([finish(ask('c')), finish(first), log]).toEqual(['c', 'a', ['a1', 'a2', 'c1', 'c2']]);
  });

  test('a search that nobody waits for is dropped', () => {
    const { ask, log } = setUp();
    const left = ask('a');
    left.next();
    left.return();
    expect([finish(ask('b')), log]).toEqual(['b', ['a1', 'b1', 'b2']]);
  });

  test('an error goes only to the caller whose search failed', () => {
    const { ask } = setUp();
    const failing = ask('bad');
    failing.next();
    expect(finish(ask('b'))).toBe('b');
    expect(() => finish(failing)).toThrow('failed');
  });
});

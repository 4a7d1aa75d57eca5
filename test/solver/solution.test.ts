import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { towerPeg } from '../../src/puzzle/position.js';
import { CLASSIC_ALGORITHMS } from '../../src/solver/explanation.js';
import { solveNow } from '../../src/solver/solution.js';
import { finish } from '../../src/solver/steps.js';
import {
  allPositions,
  anyOffset,
  anyPuzzle,
  distancesTo,
  legalMoves,
  play,
  terse,
} from '../support/oracle.js';

const solve = (from, to, algorithm?) => solveNow({ disks: from.length, from, to }, algorithm);
const algorithmsFor = (to) =>
  CLASSIC_ALGORITHMS.filter((name) => name !== 'propagation' || towerPeg(to));

describe('against breadth-first search', () => {
  test.each([1, 2, 3, 4, 5])('every pair of positions of %i disks', (disks) => {
    const wrong = [];
    for (const to of allPositions(disks)) {
      for (const [from, distance] of distancesTo(to)) {
        for (const algorithm of algorithmsFor(to)) {
          const solution = solve(from, to, algorithm);
          const moves = solution.moves(0n, 1000);
          const isRight =
            solution.totalMoves === BigInt(distance) &&
            moves.length === distance &&
            moves.reduce(play, from) === to;
          if (!isRight) wrong.push([from, to, algorithm]);
        }
      }
    }
    expect(wrong).toEqual([]);
  });

  test('propagation from every start of 8 disks', () => {
    const goal = 'BBBBBBBB';
    const wrong = [...distancesTo(goal)].filter(([from, distance]) => {
      const moves = solve(from, goal, 'propagation').moves(0n, 1000);
      return moves.length !== distance || moves.reduce(play, from) !== goal;
    });
    expect(wrong).toEqual([]);
  });

  test('a tie moves the largest disk once', () => {
    for (const to of allPositions(4)) {
      const distances = distancesTo(to);
      const paths = new Map([[to, 1]]);
      for (const [from, distance] of [...distances].slice(1)) {
        const closer = legalMoves(from)
          .map((move) => play(from, move))
          .filter((next) => distances.get(next) < distance);
        paths.set(
          from,
          closer.reduce((sum, next) => sum + paths.get(next), 0),
        );
        if (paths.get(from) === 1) continue;
        const disks = solve(from, to)
          .moves(0n, 100)
          .map(({ disk }) => disk);
        expect(disks.filter((disk) => disk === Math.max(...disks))).toHaveLength(1);
      }
    }
  });

  test('hints come closer, and know where the solution passes', () => {
    for (const to of allPositions(3)) {
      const distances = distancesTo(to);
      for (const from of allPositions(3)) {
        const solution = solve(from, to);
        const route = solution
          .moves(0n, 100)
          .reduce((seen, move) => [...seen, play(seen.at(-1), move)], [from]);
        for (const [position, distance] of distances) {
          const { move, remaining, offset } = finish(solution.hint(position));
          expect([remaining, offset, move && distances.get(play(position, move))]).toEqual([
            BigInt(distance),
            route.includes(position) ? BigInt(route.indexOf(position)) : null,
            distance === 0 ? null : distance - 1,
          ]);
        }
      }
    }
  });
});

test('at any offset, the algorithms agree and their moves join the positions', () => {
  const sizes = fc.oneof(fc.integer({ min: 1, max: 14 }), fc.constantFrom(32, 33, 54, 64, 1024));
  const cases = anyPuzzle(sizes).chain((puzzle) =>
    fc.tuple(fc.constant(puzzle), anyOffset(solveNow(puzzle).totalMoves), fc.nat(90)),
  );
  fc.assert(
    fc.property(cases, ([{ from, to }, offset, count]) => {
      const solution = solve(from, to);
      const moves = solution.moves(offset, count);
      const end = offset + BigInt(moves.length);
      expect(moves.length === count || end === solution.totalMoves).toBe(true);
      expect(moves.reduce(play, solution.positionAt(offset))).toBe(solution.positionAt(end));
      expect(solve(solution.positionAt(offset), to).totalMoves).toBe(solution.totalMoves - offset);
      for (const algorithm of algorithmsFor(to)) {
        expect(terse(solve(from, to, algorithm).moves(offset, count))).toBe(terse(moves));
      }
    }),
    { numRuns: 500 },
  );
});

describe('explanations', () => {
  const explain = (algorithm, offset) => solve('AAA', 'CCC', algorithm).explain(offset);

  test('show the working state before the fifth move of three disks', () => {
    expect(explain('closed-form', 4n)).toMatchObject({ counter: '101', disk: 1 });
    expect(explain('recursive', 4n).calls).toEqual([
      { disks: 3, from: 'A', to: 'C', spare: 'B', phase: 'restacking' },
      { disks: 2, from: 'B', to: 'C', spare: 'A', phase: 'clearing' },
      { disks: 1, from: 'B', to: 'A', spare: 'C', phase: 'moving' },
    ]);
    expect(explain('iterative', 4n).stack).toEqual([
      { disks: 2, from: 'B', to: 'C', spare: 'A' },
      { disks: 1, from: 'B', to: 'A', spare: 'C' },
    ]);
    expect(explain('propagation', 4n).disks).toEqual([
      { disk: 3, peg: 'C', destination: 'C' },
      { disk: 2, peg: 'B', destination: 'C' },
      { disk: 1, peg: 'B', destination: 'A' },
    ]);
  });

  test('always point at the next move, and are null at the end', () => {
    for (const from of allPositions(4)) {
      const solution = solve(from, 'BBBB');
      solution.moves(0n, 100).forEach(({ disk, from: peg, to }, index) => {
        const at = (algorithm) => solve(from, 'BBBB', algorithm).explain(BigInt(index));
        expect(at('closed-form').counter).toMatch(new RegExp(`10{${disk - 1}}$`));
        expect(at('recursive').calls.at(-1)).toMatchObject({ disks: disk, from: peg, to });
        expect(at('iterative').stack.at(-1)).toMatchObject({ disks: disk, from: peg, to });
        expect(at('propagation').disks.findLast((each) => each.peg !== each.destination)).toEqual({
          disk,
          peg,
          destination: to,
        });
      });
    }
    for (const algorithm of CLASSIC_ALGORITHMS) expect(explain(algorithm, 7n)).toBeNull();
  });
});

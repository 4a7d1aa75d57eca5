// Hints on more than three pegs, where not every position has one.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solve } from '../../src/index.js';
import { movesOf } from '../../src/solver/call-tree.js';
import { callsLeft } from '../../src/solver/more-pegs/rejoin.js';
import { hasHint } from '../../src/solver/reach.js';
import {
  allPositions,
  anyPosition,
  anyWiderPuzzle,
  anyWiderVariant,
  distancesTo,
  legalMoves,
  play,
  playAll,
} from '../support/oracle.js';

const pegsOf = (count) => 'ABCDEFGH'.slice(0, count).split('');
const known = new Map();

/** Frame–Stewart's length and every split that gives it, by trying them all. */
function splitsOf(disks, pegs) {
  if (disks === 1) return { length: 1, splits: [] };
  if (pegs === 2) return { length: Infinity, splits: [] };
  const key = `${disks} ${pegs}`;
  if (!known.has(key)) {
    const all = Array.from({ length: disks - 1 }, (_, index) => index + 1);
    const cost = (parked) =>
      2 * splitsOf(parked, pegs).length + splitsOf(disks - parked, pegs - 1).length;
    const length = Math.min(...all.map(cost));
    known.set(key, { length, splits: all.filter((parked) => cost(parked) === length) });
  }
  return known.get(key);
}

/** The positions on a tower's Frame–Stewart solutions, with the choices that `choose` keeps. */
function passed(disks, from, to, pegs, choose = (options) => options) {
  if (disks === 1) return [from, to];
  const free = pegs.filter((peg) => peg !== from && peg !== to);
  const positions = choose(splitsOf(disks, pegs.length).splits).flatMap((parked) =>
    choose(free).flatMap((parking) => {
      const [carried, others] = [disks - parked, pegs.filter((peg) => peg !== parking)];
      return [
        ...passed(parked, from, parking, pegs, choose).map((at) => from.repeat(carried) + at),
        ...passed(carried, from, to, others, choose).map((at) => at + parking.repeat(parked)),
        ...passed(parked, parking, to, pegs, choose).map((at) => to.repeat(carried) + at),
      ];
    }),
  );
  return [...new Set(positions)];
}

/** Each hint must be legal, and one move closer than the last. Returns how many it took. */
function follow(solution, start) {
  const { puzzle } = solution;
  const total = Number(solution.hint(start).remaining);
  let position = start;
  for (let left = total; left > 0; left--) {
    const { move, remaining } = solution.hint(position);
    expect(remaining).toBe(BigInt(left));
    position = playAll(position, [move], puzzle);
  }
  expect([position, solution.hint(position).move]).toEqual([puzzle.to, null]);
  return total;
}

test.each([
  [4, 7],
  [4, 8],
  [5, 6],
  [6, 5],
  [7, 4],
])('on %i pegs with %i disks, just the positions on a solution rejoin it', (count, disks) => {
  const [pegs, variant, goal] = [pegsOf(count), { pegs: count }, 'B'.repeat(disks)];
  const distances = distancesTo(goal, variant);
  const starts = pegs.filter((peg) => peg !== 'B');
  const expected = new Set(starts.flatMap((from) => passed(disks, from, 'B', pegs)));
  const found = allPositions(disks, variant).filter((position) => callsLeft(pegs, position, 'B'));
  expect(new Set(found)).toEqual(expected);
  for (const position of found) {
    const moves = movesOf(callsLeft(pegs, position, 'B'));
    expect([moves.length, playAll(position, moves, variant)]).toEqual([
      distances.get(position),
      goal,
    ]);
  }
});

test('from any Frame–Stewart solution, and any step off it that has a hint, hints reach the goal', () => {
  const puzzles = anyWiderPuzzle(fc.integer({ min: 15, max: 22 }));
  fc.assert(
    fc.property(puzzles, fc.infiniteStream(fc.nat()), (puzzle, draws) => {
      const pick = (options) => options[draws.next().value % options.length];
      const [pegs, goal] = [pegsOf(puzzle.pegs), puzzle.to[0]];
      const from = pick(pegs.filter((peg) => peg !== goal));
      const route = passed(puzzle.disks, from, goal, pegs, (options) => [pick(options)]);
      expect(route.filter((position) => !hasHint(puzzle, position))).toEqual([]);

      const [solution, position] = [solve(puzzle), pick(route)];
      expect(follow(solution, position)).toBe(route.length - 1 - route.indexOf(position));
      const aside = play(position, pick(legalMoves(position, puzzle)));
      if (hasHint(puzzle, aside)) follow(solution, aside);
    }),
    { numRuns: 20 },
  );
});

test('under any rules, hints reach any goal by a shortest way', () => {
  const cases = anyWiderVariant().chain((variant) =>
    fc.tuple(fc.constant(variant), anyPosition(3, variant), anyPosition(3, variant)),
  );
  fc.assert(
    fc.property(cases, ([variant, position, to]) => {
      const moves = follow(solve({ ...variant, to }), position);
      expect(moves).toBe(distancesTo(to, variant).get(position));
    }),
    { numRuns: 50 },
  );
});

test.each([
  ['CCCCCCCCCCCC', 81],
  ['AAAAAAAAAAAC', 80],
])('with 12 disks on four pegs, hints lead from %s to the goal', (position, moves) => {
  expect(follow(solve({ disks: 12, pegs: 4 }), position)).toBe(moves);
});

test.each([4, 8])('a mirrored solution of 1,024 disks on %i pegs is solved onward', (pegs) => {
  const tower = solve({ disks: 1024, pegs });
  const offset = tower.totalMoves / 3n;
  const from = tower.positionAt(offset).replace(/[BC]/g, (peg) => (peg === 'B' ? 'C' : 'B'));
  const rest = solve({ from, pegs });
  expect([rest.totalMoves, rest.provenShortest]).toEqual([tower.totalMoves - offset, pegs === 4]);
  expect(playAll(from, [rest.moveAt(0)], { pegs })).toBe(rest.positionAt(1));
  expect(rest.positionAt(rest.totalMoves)).toBe(tower.puzzle.to);
  expect(rest.explain(0).algorithm).toBe('frame-stewart');
});

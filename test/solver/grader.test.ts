import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Grader } from '../../src/solver/grader.js';
import { solveNow } from '../../src/solver/solution.js';
import { finish } from '../../src/solver/steps.js';
import {
  anyPuzzle,
  anyRestrictedPuzzle,
  anyWiderPuzzle,
  distancesTo,
  legalMoves,
  play,
  textbook,
} from '../support/oracle.js';

function grade(puzzle, moves) {
  const grader = new Grader(solveNow(puzzle));
  for (const move of moves) grader.play(move);
  return finish(grader.grade());
}

test.each([
  ['classic', anyPuzzle(fc.integer({ min: 1, max: 4 })), 1500],
  ['restricted', anyRestrictedPuzzle(fc.integer({ min: 1, max: 4 })), 2500],
  ['more pegs', anyWiderPuzzle(fc.integer({ min: 1, max: 3 }), { isScattered: true }), 400],
])('random walks are graded as breadth-first search grades them: %s', (_name, puzzles, numRuns) => {
  const choices = fc.array(
    fc.record({ strays: fc.nat(9).map((roll) => roll === 5), pick: fc.nat(30) }),
    { maxLength: 25, size: 'max' },
  );
  const verdicts = new Set();
  fc.assert(
    fc.property(puzzles, choices, (puzzle, walk) => {
      const distances = distancesTo(puzzle.to, puzzle);
      const moves = [];
      let [position, firstWasted] = [puzzle.from, null];
      for (const { strays, pick } of walk) {
        const isCloser = (move) => distances.get(play(position, move)) < distances.get(position);
        const options = legalMoves(position, puzzle).filter((move) => strays || isCloser(move));
        if (options.length === 0) break;
        const move = options[pick % options.length];
        if (!isCloser(move)) firstWasted ??= moves.length;
        moves.push(move);
        position = play(position, move);
      }

      const solved = moves.length === distances.get(puzzle.from) ? 'optimal' : 'solved';
      const verdict = position === puzzle.to ? solved : 'unfinished';
      verdicts.add(verdict);
      expect(grade(puzzle, moves)).toEqual({
        verdict,
        legalMoves: moves.length,
        position,
        remaining: BigInt(distances.get(position)),
        firstWasted,
        fault: null,
      });
    }),
    { numRuns },
  );
  expect(verdicts.size).toBe(3);
});

test.each(['BC AB CA', 'AC BA CB'])('both sides of a tie are optimal: %s', (list) => {
  const moves = list.split(' ').map(([from, to]) => ({ from, to }));
  expect(grade({ disks: 2, from: 'AB', to: 'BA' }, moves).verdict).toBe('optimal');
});

test('a wasted move is found deep in a long list', () => {
  const moves = textbook(12).slice(0, 3001);
  const { from, to } = moves.at(-1);
  const puzzle = { disks: 12, from: 'A'.repeat(12), to: 'C'.repeat(12) };
  expect(grade(puzzle, [...moves, { from: to, to: from }])).toMatchObject({
    firstWasted: 3001,
    remaining: 1095n,
  });
});

test.each([
  [{ from: 'D', to: 'D' }, 'no-such-peg'],
  [{ from: 'C', to: 'C' }, 'same-peg'],
  [{ disk: 9, from: 'C', to: 'B' }, 'empty-peg'],
  [{ disk: 9, from: 'A', to: 'B' }, 'wrong-disk'],
  [{ disk: 2, from: 'A', to: 'B' }, 'larger-on-smaller'],
])('%j breaks %s first', (move, reason) => {
  expect(grade({ disks: 2, from: 'AA', to: 'CC' }, [{ from: 'A', to: 'B' }, move])).toMatchObject({
    verdict: 'illegal',
    legalMoves: 1,
    position: 'AB',
    remaining: 2n,
    fault: { index: 1, reason },
  });
});

const pairs = (list) => list.split(' ').map(([from, to]) => ({ from, to }));

test('a forbidden move is found after same-peg, and before empty-peg', () => {
  const puzzle = { disks: 1, from: 'A', to: 'C', rules: 'adjacent' };
  const reasons = ['AA', 'AC', 'CA', 'BA'].map((move) => grade(puzzle, pairs(move)).fault.reason);
  expect(reasons).toEqual(['same-peg', 'forbidden-move', 'forbidden-move', 'empty-peg']);
});

test.each(['AB AD AC DC BC', 'AD AB AC BC DC'])('any tie on four pegs is optimal: %s', (list) => {
  expect(grade({ disks: 3, from: 'AAA', to: 'CCC', pegs: 4 }, pairs(list)).verdict).toBe('optimal');
});

test("moving a larger disk off the goal can leave the search's reach", () => {
  const puzzle = { disks: 9, from: 'HABCDEEEE', to: 'HHHHHHHHH', pegs: 8 };
  expect(grade(puzzle, pairs('HG'))).toMatchObject({ firstWasted: 0, remaining: null });
});

describe.each([4, 5])("past the search's reach, on %i pegs", (pegs) => {
  const puzzle = { disks: 15, from: 'A'.repeat(15), to: 'D'.repeat(15), pegs };
  const moves = solveNow(puzzle).moves(0n, 1000);
  const swap = (peg) => ({ B: 'C', C: 'B' })[peg] ?? peg;

  test('another list of the same length is optimal, and a longer one solved', () => {
    const mirrored = moves.map(({ from, to }) => ({ from: swap(from), to: swap(to) }));
    const known = { remaining: 0n, firstWasted: null };
    expect(grade(puzzle, mirrored)).toMatchObject({ verdict: 'optimal', ...known });
    expect(grade(puzzle, [...pairs('AB BA'), ...moves])).toMatchObject({
      verdict: 'solved',
      ...known,
    });
  });

  test('remaining is given only where it is proven', () => {
    const remaining = (count) => grade(puzzle, moves.slice(0, count)).remaining;
    expect([0, 20, -3].map(remaining)).toEqual(pegs === 4 ? [129n, 109n, 3n] : [null, null, 3n]);
  });
});

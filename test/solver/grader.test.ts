import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Grader } from '../../src/solver/grader.js';
import { anyPuzzle, distancesTo, legalMoves, play, textbook } from '../support/oracle.js';

function grade(puzzle, moves) {
  const grader = new Grader(puzzle);
  for (const move of moves) grader.play(move);
  return grader.grade();
}

test('random walks are graded as breadth-first search grades them', () => {
  const choices = fc.array(
    fc.record({ strays: fc.nat(9).map((roll) => roll === 5), pick: fc.nat(5) }),
    { maxLength: 25, size: 'max' },
  );
  const verdicts = new Set();
  fc.assert(
    fc.property(anyPuzzle(fc.integer({ min: 1, max: 4 })), choices, (puzzle, walk) => {
      const distances = distancesTo(puzzle.to);
      const moves = [];
      let [position, firstWasted] = [puzzle.from, null];
      for (const { strays, pick } of walk) {
        const isCloser = (move) => distances.get(play(position, move)) < distances.get(position);
        const options = legalMoves(position).filter((move) => strays || isCloser(move));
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
    { numRuns: 1500 },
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

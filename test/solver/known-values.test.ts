// Right answers from outside the project, through the package's own exports.
import { expect, test } from 'vitest';
import * as root from '../../src/index.js';
import { allPositions, terse, textbook } from '../support/oracle.js';

const { solve } = root;

test.each([
  ['AAA', 'CCC', '1AC 2AB 1CB 3AC 1BA 2BC 1AC'],
  ['AA', 'CC', '1AB 2AC 1BC'],
  ['AB', 'BA', '1BC 2AB 1CA'],
  ['BBAAA', 'BBBAC', '1AB 2AC 1BC 3AB 1CB 2CA 1BC'], // Luogu P1242
  ['AAA', 'AAA', ''],
])('%s to %s is %s', (from, to, moves) => {
  expect(terse([...solve({ from, to }).moves()])).toBe(moves);
});

test.each([
  [{ disks: 8 }, 255n],
  [{ disks: 32 }, 4294967295n],
  [{ disks: 54 }, 18014398509481983n],
  [{ disks: 64 }, 18446744073709551615n],
  [{ from: 'ABB' }, 4n], // PEBL's Tower of Hanoi test, and the next two
  [{ from: 'ABC' }, 5n],
  [{ from: 'BAAC' }, 9n],
  [{ from: 'CCCCCCA' }, 1n],
])('%j takes %s moves', (puzzle, length) => {
  expect(solve(puzzle).totalMoves).toBe(length);
});

test('ABB to BAA takes 5 moves, because disk 3 moves twice', () => {
  expect([...solve({ from: 'ABB', to: 'BAA' }).moves()].map(({ disk }) => disk)).toEqual([
    3, 1, 2, 1, 3,
  ]);
});

test.each(['closed-form', 'recursive', 'iterative', 'propagation'])(
  '64 disks, past where a double can count: %s',
  (algorithm) => {
    const solution = solve({ disks: 64, algorithm });
    const offsets = [2n ** 53n - 1n, 2n ** 53n, 2n ** 53n + 1n, 2n ** 63n - 1n, 2n ** 64n - 2n];
    expect(terse(offsets.map((offset) => solution.moveAt(offset)))).toBe('54AC 1BC 2BA 64AC 1BC');
  },
);

test('8 disks after 45 moves (UVa 254)', () => {
  expect(solve({ disks: 8 }).positionAt(45)).toBe('AACBAABC');
});

const sum = (puzzles) =>
  puzzles.reduce((total, puzzle) => total + Number(solve(puzzle).totalMoves), 0);
const SIZES = [1, 2, 3, 4, 5, 6];

test('the distances to one tower sum to OEIS A060589', () => {
  const sums = SIZES.map((disks) => sum(allPositions(disks).map((from) => ({ disks, from }))));
  expect(sums).toEqual([2, 18, 126, 810, 5022, 30618]);
});

test('the distances over unordered pairs sum to OEIS A290004', () => {
  const pairs = (disks) =>
    allPositions(disks).flatMap((from, index, all) =>
      all.slice(0, index).map((to) => ({ disks, from, to })),
    );
  expect(SIZES.map((disks) => sum(pairs(disks)))).toEqual([3, 72, 1419, 26580, 487839, 8867088]);
});

test('the root iterates across its batches, hints, and refuses a rounded offset', () => {
  const solution = solve({ disks: 12 });
  expect([...solution.moves(5)]).toEqual(textbook(12).slice(5));
  expect(solution.hint('C')).toEqual({ move: null, remaining: 0n, offset: 4095n });
  expect(() => solution.moveAt(2 ** 53)).toThrow(root.PuzzleError);
  expect(() => solution.positionAt(4096)).toThrow('from 0 to 4095');
  expect(() => solve({ disks: 3, algorithm: 'magic' })).toThrow('must be one of');
  expect(Object.keys(root).toSorted()).toEqual([
    'PuzzleError',
    'UnreadableMoves',
    'createBoard',
    'drawTasks',
    'randomPuzzle',
    'solve',
    'verify',
  ]);
});

test('the root refuses an option that it does not know', () => {
  const refusal = (field) => expect.objectContaining({ name: 'PuzzleError', field });
  expect(() => solve({ disks: 3, form: 'B' })).toThrow(refusal('form'));
  expect(() => root.randomPuzzle({ disks: 3, from: 'B' })).toThrow(refusal('from'));
  expect(root.randomPuzzle({ disks: 5, seed: 7 }).puzzle.from).toBe('CACBA');
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as client from '../../src/client/index.js';
import { createBoard, PuzzleError, verify } from '../../src/index.js';
import { anyPosition, anyWiderVariant, legalMoves, play } from '../support/oracle.js';

test('both entry points have it', () => {
  expect(client.createBoard).toBe(createBoard);
});

test('a board makes the legal moves, and no others', () => {
  const peg = fc.constantFrom(...'ABCDE'.split(''));
  const games = anyWiderVariant().chain((variant) =>
    fc.tuple(fc.constant(variant), anyPosition(2, variant), anyPosition(2, variant)),
  );
  fc.assert(
    fc.property(
      games,
      fc.array(fc.record({ from: peg, to: peg })),
      ([variant, from, to], moves) => {
        const board = createBoard({ ...variant, from, to });
        let position = from;
        for (const move of moves) {
          const nextMoves = legalMoves(position, variant);
          expect(board).toMatchObject({ position, nextMoves, isSolved: position === to });
          const legal = nextMoves.find((each) => each.from === move.from && each.to === move.to);
          expect(board.play(move) === null).toBe(legal !== undefined);
          if (legal) position = play(position, legal);
        }
        expect(board.position).toBe(position);
      },
    ),
  );
});

test.each([
  ['no-such-peg', { from: 'A', to: 'D' }],
  ['same-peg', { from: 'A', to: 'A' }],
  ['forbidden-move', { from: 'A', to: 'C' }],
  ['empty-peg', { from: 'C', to: 'B' }],
  ['wrong-disk', { disk: 2, from: 'B', to: 'C' }],
  ['larger-on-smaller', { from: 'A', to: 'B' }],
])("a fault is a grade's: %s", (reason, move) => {
  const puzzle = { from: 'AB', rules: 'adjacent' };
  const { detail } = verify({ ...puzzle, moves: [move] }).fault;
  expect(createBoard(puzzle).play(move)).toEqual({ reason, detail });
});

test.each([
  ['adjacent', 'A disk may go only to a neighbouring peg.'],
  ['cyclic', 'From A, a disk may go only to the next peg in the ring, B.'],
  ['AB,AC,BA,CD,DA', 'From A, a disk may go only to B or C.'],
])('under %s, a forbidden move is told what is allowed', (rules, allowed) => {
  const { detail } = createBoard({ disks: 1, pegs: 4, rules }).play({ from: 'A', to: 'D' });
  expect(detail).toBe(`The rules forbid a move from A to D. ${allowed}`);
});

test("its stacks are a copy, pegs may be lower case, and the search's reach is no limit", () => {
  const board = createBoard({ disks: 64, pegs: 4, rules: 'cyclic' });
  const { stacks } = board;
  stacks.A.pop();
  expect(board.play({ from: 'a', to: 'b' })).toBeNull();
  expect([stacks.B, board.stacks.B]).toEqual([[], [1]]);
});

test.each(
  [null, 'AC', ['A', 'C'], { from: 0, to: 2 }, { disk: '1', from: 'A', to: 'C' }].map((move) => [
    move,
  ]),
)('%j is no move', (move) => {
  expect(() => createBoard({ disks: 1 }).play(move)).toThrow(PuzzleError);
});

test('an unknown option is refused by name', () => {
  expect(() => createBoard({ disks: 3, peg: 4 })).toThrow(
    expect.objectContaining({ field: 'peg' }),
  );
});

import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { HanoiClient } from '../../src/client/index.js';
import { drawTasks, PuzzleError, solve, UnreadableMoves, verify } from '../../src/index.js';
import { sharedService } from '../support/service.js';

const service = sharedService();

test.each([
  ['optimal', { disks: 2, moves: 'A->B, A->C, B->C' }],
  ['optimal', { disks: 9, moves: [...solve({ disks: 9 }).moves()] }],
  ['solved', { from: [[1], [], []], moves: Buffer.from('AB\nBC') }],
  ['unfinished', { disks: 64, firstPeg: 0, extract: true, moves: 'So moves = [[1, 0, 1]]' }],
  ['unfinished', { disks: 2, pegNames: ['A', 'B', 'C'], moves: [] }],
  ['optimal', { disks: 3, pegs: 4, to: 'C', moves: 'AB AD AC DC BC' }],
  ['unfinished', { disks: 40, pegs: 5, moves: 'A->B' }],
  ['optimal', { disks: 1, moves: runInNewContext('Uint8Array').from(Buffer.from('AC')) }],
  ['illegal', { disks: 1, rules: 'adjacent', moves: ['A->C'] }],
  ['illegal', { disks: 2, moves: new Set([['B', 'C']]) }],
])("the library's reply is the client's: %s (%#)", async (verdict, options) => {
  expect(verify(options).verdict).toBe(verdict);
  expect(verify(options)).toStrictEqual(await new HanoiClient(service.url).verify(options));
});

test('an offset may be a decimal string', () => {
  const solution = solve({ disks: 64 });
  const offset = 2n ** 60n + 1n;
  expect(solution.moves(String(offset)).next().value).toEqual(solution.moveAt(offset));
  expect(solution.positionAt(String(offset))).toBe(solution.positionAt(offset));
});

test('tasks are those of the options as they were at the call', () => {
  const options = { count: 2, disks: 3 };
  const tasks = drawTasks(options);
  options.disks = 4;
  expect([...tasks]).toMatchObject([{ disks: 3 }, { disks: 3 }]);
});

test('text that cannot be read is thrown, with its line', () => {
  const attempt = () => verify({ disks: 2, moves: 'A->B\nA->\nB->C' });
  expect(attempt).toThrow(UnreadableMoves);
  expect(attempt).toThrow(expect.objectContaining({ line: 2, legalMoves: 1 }));
});

test.each([
  ['pegNames', 'S->T\nS->E\nT->E'],
  ['extract', 'moves = [[1, 0, 2]]. No: moves = [[1, 0, 1]]'],
  ['pattern', '01\n02\n12'],
  [undefined, 'A->B\nA->\nB->C'],
])('the option that would help is %s', (option, moves) => {
  expect(() => verify({ disks: 2, moves, extract: false })).toThrow(
    expect.objectContaining({ option }),
  );
});

test.each([
  { moves: undefined },
  { moves: { from: 'A', to: 'B' } },
  { firstPeg: 2 },
  { extract: 'false' },
  { pegNames: ['x', 'y'] },
  { disk: 3 },
])('%o is refused by name', (wrong) => {
  const attempt = () => verify({ disks: 2, moves: '', ...wrong });
  expect(attempt).toThrow(PuzzleError);
  expect(attempt).toThrow(expect.objectContaining({ field: Object.keys(wrong)[0] }));
});

test('options may be the getters of a class, and moves any view of bytes', async () => {
  class Robot {
    disks = 2;
    get to() {
      return 'B';
    }
  }
  const client = new HanoiClient(service.url);
  expect((await client.summary(new Robot())).puzzle.to).toBe('BB');
  expect((await client.moves(new Robot()).next()).value.to).toBe('C');
  const { buffer } = new TextEncoder().encode('AB AC BC');
  for (const moves of [buffer, new DataView(buffer)]) {
    expect((await client.verify({ disks: 2, moves })).verdict).toBe('optimal');
    expect(verify({ disks: 2, moves }).verdict).toBe('optimal');
  }
});

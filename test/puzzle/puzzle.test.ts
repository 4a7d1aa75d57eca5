import { expect, test } from 'vitest';
import { resolveGame, resolvePuzzle } from '../../src/puzzle/puzzle.js';

test.each([
  [{ disks: 3 }, 'AAA', 'CCC'],
  [{ disks: 2, from: 'b', to: 'a' }, 'BB', 'AA'],
  [{ from: 'aAbC' }, 'AABC', 'CCCC'],
  [{ to: 'AB' }, 'AA', 'AB'],
  [{ from: '{"A":[4,3],"B":[2],"C":[1]}' }, 'AABC', 'CCCC'],
  [{ from: ' [[4, 3], [2], [1]]' }, 'AABC', 'CCCC'],
  [{ from: { b: [2, 1] }, to: [[1], [], [2]] }, 'BB', 'CA'],
  [{ from: '[[],[1],[]]' }, 'B', 'C'],
])('%j is %s to %s', (input, from, to) => {
  expect(resolvePuzzle(input)).toEqual({ disks: from.length, from, to });
});

test.each([
  [{ pegs: 3, rules: 'Classic' }, { to: 'CC' }],
  [{ pegs: 5 }, { to: 'EE', pegs: 5 }],
  [
    { pegs: 4, rules: 'classic', to: [[], [], [1], [2]] },
    { to: 'DC', pegs: 4 },
  ],
  [{ rules: 'ca, ab,BC,BA,AB' }, { to: 'CC', rules: 'AB,BA,BC,CA' }],
  [{ rules: 'CA,BC,AB' }, { to: 'CC', rules: 'cyclic' }],
  [{ rules: 'CB,BC,BA,AB' }, { to: 'CC', rules: 'adjacent' }],
  [{ rules: 'AB,AC,BA,BC,CA,CB' }, { to: 'CC' }],
])('%j is named %j', (input, named) => {
  expect(resolvePuzzle({ disks: 2, ...input })).toStrictEqual({ disks: 2, from: 'AA', ...named });
});

test.each([
  [{}, 'disks', 'how many disks'],
  [{ disks: 0 }, 'disks', '1 to 1,024'],
  [{ disks: 2.5 }, 'disks', '1 to 1,024'],
  [{ from: 'A'.repeat(1025) }, 'from', '1 to 1,024'],
  [{ disks: 3, to: '3' }, 'to', 'Pegs are A, B and C'],
  [{ disks: 3, to: 3 }, 'to', 'Pegs are A, B and C'],
  [{ disks: 3, to: 'X' }, 'to', 'must be a peg (A, B or C)'],
  [{ from: 'AAD' }, 'from', 'use pegs=4'],
  [
    { from: 'AFD', pegs: 4 },
    'from',
    'Pegs are A, B, C and D: from names a peg "F". To have that peg, use pegs=6.',
  ],
  [{ from: '{"E":[1]}' }, 'from', 'use pegs=5'],
  [{ from: '[[1],[],[],[]]' }, 'from', 'use pegs=4'],
  [{ from: '[[1],[],[]]', pegs: 4 }, 'from', '[[4,3],[2],[1],[]]'],
  [{ disks: 3, pegs: 2 }, 'pegs', 'from 3 to 8'],
  [{ disks: 3, pegs: 9 }, 'pegs', 'from 3 to 8'],
  [{ disks: 3, pegs: '4' }, 'pegs', 'got "4"'],
  [{ disks: 3, pegs: 4, rules: 'AB,BC,CA' }, 'rules', 'from A to D'],
  [{ disks: 3, rules: 'AB,BC' }, 'rules', 'no disk can get from B to A'],
  [{ disks: 3, rules: 'AB,BA' }, 'rules', 'no disk can get from A to C'],
  [{ disks: 3, rules: 'AB,BD' }, 'rules', 'got "BD"'],
  [{ disks: 3, rules: 'AA' }, 'rules', 'got "AA"'],
  [{ disks: 3, rules: '' }, 'rules', 'classic, adjacent, cyclic'],
  [{ disks: 3, rules: ['AB'] }, 'rules', 'got a list'],
  [{ disks: 3, from: '' }, 'from', 'must be a peg'],
  [{ disks: 3, from: 'AB' }, 'from', 'from has 2 disks, but disks says 3'],
  [{ from: 'AB', to: 'ABC' }, 'to', 'to has 3 disks, but from says 2'],
  [{ from: '[[3,1],[],[]]' }, 'from', 'disk 2 is missing'],
  [{ from: '[[2,1],[1],[]]' }, 'from', 'disk 1 appears twice'],
  [{ from: '[[1,2],[],[]]' }, 'from', 'disk 2 lies on the smaller disk 1'],
  [{ from: '[[1,0],[],[]]' }, 'from', '0 is not a disk'],
  [{ from: '[["1"],[],[]]' }, 'from', '"1" is not a disk'],
  [{ from: '[[],[],[]]' }, 'from', 'no disks'],
  [{ from: '[[1],[]]' }, 'from', 'one list of disks per peg'],
  [{ from: '{"A":[2],"a":[1]}' }, 'from', 'one list of disks per peg'],
  [{ from: '{"0":[1]}' }, 'from', 'Pegs are A, B and C'],
  [{ from: '[[1],' }, 'from', 'not valid JSON'],
])('refusal %#: %j', (input, field, cause) => {
  expect(() => resolvePuzzle(input)).toThrow(
    expect.objectContaining({ field, message: expect.stringContaining(cause) }),
  );
});

test("a player's position can give the size, and must agree with it", () => {
  expect(resolveGame({}, 'abc')).toEqual({
    puzzle: { disks: 3, from: 'AAA', to: 'CCC' },
    position: 'ABC',
  });
  expect(() => resolveGame({ from: 'AB' }, 'ABC')).toThrow('position has 3 disks, but from says 2');
});

import { describe, expect, test } from 'vitest';
import { solve, verify } from '../../../src/index.js';
import { run } from '../../support/process.js';

const RIGHT = {
  base: 'if (n === 0) return;',
  first: 'hanoi(n - 1, from, spare, to);',
  print: 'console.log(`Move disk ${n} from ${from} to ${to}`);',
  second: 'hanoi(n - 1, spare, to, from);',
  main: "hanoi(disks, 'A', 'C', 'B');",
};

/** Runs the textbook's program, with some of its lines replaced, and grades what it prints. */
async function gradeProgram(bugs, disks) {
  const { base, first, print, second, main } = { ...RIGHT, ...bugs };
  const program = `const disks = ${disks};
    function hanoi(n, from, to, spare) { ${base} ${first} ${print} ${second} }
    console.log('How many disks?'); ${main}`;
  return verify({ disks, moves: await run([process.execPath, '-e', program]) });
}

describe('a program that is really run', () => {
  test.each([
    ['with no bug', {}, 'optimal', null, /^Solved in 7 moves, the fewest possible!$/],
    [
      'with swapped arguments',
      { second: 'hanoi(n - 1, spare, from, to);' },
      'illegal',
      null,
      /^Move 4, on line 5, is illegal.* at move 3, disk 1 from C to A: disk 1 from C to B would/,
    ],
    [
      'with a silent base case',
      { base: 'if (n === 1) return;' },
      'illegal',
      null,
      /^Move 1, .*begins with disk 1 from A to C\.$/,
    ],
    [
      'that prints its pegs backwards',
      { print: 'console.log(`Move disk ${n} from ${to} to ${from}`);' },
      'illegal',
      'reversed',
      /two pegs of every move swapped/,
    ],
    [
      'with the wrong goal',
      { main: "hanoi(disks, 'A', 'B', 'C');" },
      'unfinished',
      'other-goal',
      /the tower stands on B, and the goal is C/,
    ],
    [
      'that always solves 2 disks',
      { main: "hanoi(2, 'A', 'C', 'B');" },
      'unfinished',
      'other-size',
      /for 2 disks, not 3/,
    ],
    [
      'that always solves 5 disks',
      { main: "hanoi(5, 'A', 'C', 'B');" },
      'illegal',
      'other-size',
      /for 5 disks, not 3/,
    ],
    [
      'that runs several sizes',
      { main: "for (const n of [1, 2, 3]) hanoi(n, 'A', 'C', 'B');" },
      'illegal',
      'several-runs',
      /several solutions, for 1, 2 and 3 disks/,
    ],
    [
      'that runs twice',
      { main: RIGHT.main.repeat(2) },
      'illegal',
      'several-runs',
      /several solutions, for 3 disks.*already solved/,
    ],
    [
      'that prints one number for two disks',
      { print: 'console.log(`Move disk ${Math.max(n, 2)} from ${from} to ${to}`);' },
      'illegal',
      'disk-numbers',
      /^Move 1, .*By their pegs alone/,
    ],
    [
      'that calls every disk 1',
      { print: 'console.log(`Move disk 1 from ${from} to ${to}`);' },
      'illegal',
      'disk-numbers',
      /^Move 2, /,
    ],
    [
      'that goes past the goal',
      { main: `${RIGHT.main} hanoi(disks, 'C', 'B', 'A');` },
      'unfinished',
      'went-on',
      /reaches the goal, and then leaves it/,
    ],
    ['that never calls its solver', { main: '' }, 'unfinished', 'no-moves', /calls its solver/],
  ])('%s', async (_name, bugs, verdict, cause, text) => {
    expect(await gradeProgram(bugs, 3)).toMatchObject({
      verdict,
      feedback: { cause, text: expect.stringMatching(text) },
    });
  });
});

test.each([
  ['a list that only stops early', { disks: 3, moves: 'AC AB' }],
  ['a reversed list with a wrong move', { disks: 2, moves: 'BA CA AB' }],
  ['a smaller solution and then a stray move', { disks: 3, moves: 'AB AC BC AB' }],
  ['a tower that one wrong move makes by chance', { from: 'BBA', moves: 'AB' }],
  ['one right move', { disks: 3, moves: [{ from: 'A', to: 'C' }] }],
  ['the smallest disk to and fro', { disks: 3, moves: 'AC CB BC CB BC' }],
  ['a first move that is tried twice', { disks: 3, moves: 'AC AC AB CB AC BA BC AC' }],
  ['runs of which none has the size', { disks: 3, moves: 'AC AB AC BC' }],
])('no cause is guessed for %s', (_name, options) => {
  expect(verify(options).feedback.cause).toBeNull();
});

test.each([{ pegs: 4 }, { rules: 'cyclic' }, { rules: 'adjacent' }])(
  'another size is seen under %j',
  (variant) => {
    const moves = solve({ disks: 4, ...variant }).moves();
    expect(verify({ disks: 6, ...variant, moves }).feedback.cause).toBe('other-size');
  },
);

test('a grade shows the board, and every legal move from it', () => {
  expect(verify({ disks: 3, moves: 'AC AB AB' })).toMatchObject({
    stacks: { A: [3], B: [2], C: [1] },
    nextMoves: [
      { disk: 2, from: 'B', to: 'A' },
      { disk: 1, from: 'C', to: 'A' },
      { disk: 1, from: 'C', to: 'B' },
    ],
  });
  expect(verify({ disks: 1, rules: 'adjacent', moves: '' }).nextMoves).toEqual([
    { disk: 1, from: 'A', to: 'B' },
  ]);
});

test('only a text that a program may have printed gets advice on programs', () => {
  const advice = (moves) => verify({ disks: 3, moves }).feedback.text;
  expect(advice('Disks? A->B\nA->C\nB->C')).toMatch(/If a program printed/);
  expect(advice('Here is my answer.\nA->B\nA->C\nB->C')).not.toMatch(/program/);
  expect(advice('moves = [[1,0,1],[2,0,2],[1,1,2]]')).not.toMatch(/program/);
});

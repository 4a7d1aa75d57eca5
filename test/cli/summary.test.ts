import { expect, test } from 'vitest';
import { drawTasks } from '../../src/index.js';
import { SAVED_AS } from '../support/replies.js';
import { hanoi } from './hanoi.js';

const summary = (flags, rows) =>
  hanoi(`verify --batch - --summary ${flags}`, { input: rows.join('\n') });

const rowOf = (model, moves, disks = 2) => JSON.stringify({ model, disks, moves });
const LOG = [
  rowOf('b', 'AB', 10),
  ...['AB AC BC', 'AB AC BA AC', 'AB AB', 'AB', null, 'A->B\nA->\nB->C', '1 2', { error: {} }].map(
    (moves) => rowOf('b', moves),
  ),
  rowOf('a', 'AB AC BC'),
  rowOf('a', 'AC', 0),
];

test('it counts each group, with invalid rows outside the count, and says why one is', async () => {
  const { code, stdout, stderr } = await summary('model,disks', LOG);
  expect(stdout.split('\n')).toEqual([
    'model  disks  count  passed    rate     low    high  optimal  illegal  unfinished  no_moves  unreadable  invalid  cut_off',
    'a      -          0       0       -       -       -        0        0           0         0           0        1        0',
    'a      2          1       1  1.0000  0.2065  1.0000        1        0           0         0           0        0        0',
    'b      2          7       2  0.2857  0.0822  0.6411        1        1           2         1           2        1        0',
    'b      10         1       0  0.0000  0.0000  0.7935        0        0           1         0           0        0        0',
    '',
  ]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^Row 9 .* did not finish.*\n$/)]);
});

test('it obeys --json and --csv, and a value stays text', async () => {
  const rows = ['{"=k":"=1+1\\u001b[2J","run":12345678901234567890,"disks":1,"moves":"AC"}'];
  const printed = async (flag) => (await summary(`=k,run,totalMoves${flag}`, rows)).stdout;
  expect(await printed(' --json')).toBe(
    '{"=k":"=1+1\\u001b[2J","run":12345678901234567890,"totalMoves":"1","count":1,"passed":1,"rate":1.0000,"low":0.2065,"high":1.0000,"optimal":1,"illegal":0,"unfinished":0,"no_moves":0,"unreadable":0,"invalid":0,"cut_off":0}\n',
  );
  expect((await printed(' --csv')).split('\r\n')).toEqual([
    "\uFEFF'=k,run,totalMoves,count,passed,rate,low,high,optimal,illegal,unfinished,no_moves,unreadable,invalid,cut_off",
    "'=1+1\\u001b[2J,12345678901234567890,1,1,1,1.0000,0.2065,1.0000,1,0,0,0,0,0,0",
    '',
  ]);
  expect(await printed('')).toContain('\n=1+1\\u001b[2J  12345678901234567890  1 ');
});

test('a value is one group however it is written, and numbers are in their order', async () => {
  const rows = ['0.5', '0', '0.25', '0.0'].map((heat) => `{"t":${heat},"disks":1,"moves":"AC"}`);
  const { code, stdout } = await summary('t --json', rows);
  expect(code).toBe(0);
  expect(stdout.trimEnd().split('\n').map(JSON.parse)).toMatchObject([
    { t: 0, count: 2 },
    { t: 0.25, count: 1 },
    { t: 0.5, count: 1 },
  ]);
});

test('it tells of a key that no row has', async () => {
  expect((await summary('modle', LOG.slice(0, 1))).stderr).toBe('No row has the key "modle".\n');
});

test.each(['model,', 'model,model', 'count'])('the keys %s are a wrong call', async (keys) => {
  expect(await summary(keys, LOG)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('--summary must be'),
  });
});

test('a log of saved replies from two models, in every shape, gives its table', async () => {
  const shapes = Object.values(SAVED_AS);
  const rows = [...drawTasks({ count: 500, seed: 1 })].flatMap((task, at) => {
    const save = shapes[at % shapes.length];
    const replies = { large: task.answer, small: at % 4 === 0 ? task.answer : 'I give up.' };
    return Object.entries(replies).map(([model, text]) =>
      JSON.stringify({ ...task, model, moves: save(text, task.answer) }),
    );
  });
  const { stdout } = await summary('model --json', rows);
  // A conversation that gives up after a turn with moves has no certain reading.
  expect(stdout.trimEnd().split('\n').map(JSON.parse)).toMatchObject([
    { model: 'large', count: 500, optimal: 500 },
    { model: 'small', count: 500, optimal: 125, no_moves: 300, unreadable: 75 },
  ]);
});

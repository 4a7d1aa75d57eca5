import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.js';
import { hanoi } from './hanoi.js';

test('a sheet has a row for each file, counts from 1, and holds no formula', async () => {
  const cwd = scratchFolder();
  const files = {
    'Zoë,B.txt': 'AB AC BC',
    '=1+1.txt': 'AC AB AB',
    'half.txt': 'A->B\nA->\nB->C\n',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const args = `verify --disks 2 --csv ${Object.keys(files).join(' ')}`;
  expect((await hanoi(args, { cwd })).stdout.split('\r\n')).toEqual([
    '\uFEFFfile,id,disks,verdict,moves,fewest,first_wasted,first_illegal,cause,feedback',
    '"Zoë,B.txt",,2,optimal,3,3,,,,"Solved in 3 moves, the fewest possible!"',
    expect.stringMatching(/^'=1\+1\.txt,,2,illegal,2,3,1,3,,"Move 3 is illegal\./),
    expect.stringMatching(/^half\.txt,,2,unreadable,,3,,,,"Cannot read line 2, at ""A->""/),
    '',
  ]);
});

test("a batch's ids stay text in a sheet, and a bad row keeps its place", async () => {
  const rows = [
    { id: '@SUM(A1)', disks: 1, moves: 'AB' },
    { id: 7, disks: 0, moves: '' },
    { id: 8, disks: 2 },
    { id: 9, disks: 1, moves: [{ type: 'text', text: 'moves = [[1, "A", "C"]]' }] },
  ];
  const input = rows.map((row) => JSON.stringify(row)).join('\n');
  const { stdout } = await hanoi('verify --batch - --csv', { input });
  expect(stdout.split('\r\n').slice(1, 5)).toEqual([
    expect.stringContaining(",'@SUM(A1),1,unfinished,1,1,1,,other-goal,"),
    expect.stringContaining(',7,,invalid,'),
    expect.stringContaining(',8,2,invalid,,3,'),
    expect.stringContaining(',9,1,optimal,'),
  ]);
});

test("every row's other keys are columns, which hold text and hide none of the sheet's", async () => {
  const rows = [
    { '=a': '=1+1', verdict: 'good', usage: { tokens: 9 }, moves: 'AC' },
    { verdict: 'bad', late: 1, moves: 'AC' },
  ];
  const input = rows.map((row) => JSON.stringify(row)).join('\n');
  const { stdout } = await hanoi('verify --disks 1 --batch - --csv', { input });
  expect(stdout.split('\r\n')).toEqual([
    expect.stringMatching(/,feedback,'=a,extra\.verdict,usage,late$/),
    expect.stringMatching(/!",'=1\+1,good,"\{""tokens"":9\}",$/),
    expect.stringMatching(/!",,bad,,1$/),
    '',
  ]);
});

test('no id becomes a formula, after a space or a semicolon either', async () => {
  const ids = ['" =1"', '"a;=1"', '"-1"', '-12345678901234567890', 'null'];
  const input = ids.map((id) => `{"id":${id},"disks":1,"moves":"AC"}`).join('\n');
  const { stdout } = await hanoi('verify --batch - --csv', { input });
  const rows = stdout.split('\r\n').slice(1, -1);
  expect(rows.map((row) => row.split(',')[1])).toEqual(["' =1", '"a;=1"', "'-1", ids[3], '']);
});

const LINKED = 'verify --disks 2 --peg-names é,m,r --link https://me:secret@example.org/hanoi';

test.each(['', ' --csv', ' --json'])('a link holds the list and how to read it%s', async (flag) => {
  const input = 'é -> m\né -> r\n';
  const { stdout } = await hanoi(LINKED + flag, { input });
  const link = new URL(/https:[^\s"]+/.exec(stdout)[0]);
  expect(link.href).toMatch(/^https:\/\/example\.org\/hanoi\/\?/);
  expect(Object.fromEntries(link.searchParams)).toMatchObject({
    disks: '2',
    mode: 'check',
    pegNames: 'é,m,r',
  });
  const list = Buffer.from(link.hash.slice('#list='.length), 'base64url');
  expect(String(inflateRawSync(list))).toBe(input);
});

test('a list that is too long for a link gets none', async () => {
  const input = `é -> m # ${randomBytes(20_000).toString('hex')}\n`;
  const { stdout } = await hanoi(`${LINKED} --json`, { input });
  expect(JSON.parse(stdout).link ?? null).toBeNull();
});

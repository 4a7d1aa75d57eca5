import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.js';
import { sharedService } from '../support/service.js';
import { hanoi, launchHanoi } from './hanoi.js';

const service = sharedService();

const CLASS = {
  'ada.txt': 'A->B\nA->C\nB->C\n',
  'ben.txt': 'AB\nAC\nBA\nAC\n',
  'cy.txt': 'AC\nAB\nCB\n',
  'dee.txt': 'AB\n\nAB\n',
  'eve.txt': 'AB\n',
  'empty.txt': '',
  'hash.txt': '# To do\n',
  'numbers.txt': '1 2\n',
};

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

const linesOf = ({ stdout }) => stdout.trimEnd().split('\n').map(JSON.parse);

describe('files', () => {
  test('the table has a row for each, whatever is wrong with it, and a total', async () => {
    const cwd = folderOf(CLASS);
    mkdirSync(join(cwd, 'folder'));
    const names = ['absent.txt', 'folder', ...Object.keys(CLASS)].join(' ');
    const { code, stdout, stderr } = await hanoi(`verify --disks 2 ${names}`, { cwd });
    expect([code, stderr]).toEqual([1, '']);
    expect(stdout.split('\n')).toEqual([
      'Verdict      Moves  Fewest  File',
      'missing          -       3  absent.txt   Cannot open the file: no such file or directory.',
      'invalid          -       3  folder       This is a folder. Name the files in it, as in folder/*.',
      'optimal          3       3  ada.txt',
      expect.stringMatching(/^solved +4 +3 {2}ben.txt .* left the shortest way at move 3, /),
      expect.stringMatching(/^unfinished +3 +3 {2}cy.txt .* stands on B, and the goal is C\./),
      expect.stringMatching(/^illegal +1 +3 {2}dee.txt +Move 2, on line 3, is illegal\. Disk 2 /),
      expect.stringMatching(/^unfinished +1 +3 {2}eve.txt .* the goal is 2 moves away\./),
      expect.stringMatching(
        /^unfinished +0 +3 {2}empty.txt +There are no moves\. The text is empty\./,
      ),
      expect.stringMatching(/^unfinished +0 +3 {2}hash.txt .* The text holds no list\./),
      expect.stringMatching(/^unreadable +- +3 {2}numbers.txt .*--first-peg 0/),
      '',
      '2 of 10 reached the goal: 1 optimal, 1 solved, 4 unfinished, 1 illegal, 1 unreadable, 1 invalid, 1 missing.',
      '',
    ]);
  });

  test("--json gives the route's reply or problem, with the file", async () => {
    const files = { ...CLASS, 'half.txt': 'A->B\nA->\n' };
    const args = `verify --disks 2 --json ${Object.keys(files).join(' ')}`;
    const replies = Object.entries(files).map(async ([file, body]) => {
      const reply = await fetch(`${service.url}/v1/verify?disks=2`, { method: 'POST', body });
      return { file, ...(await reply.json()) };
    });
    expect(linesOf(await hanoi(args, { cwd: folderOf(files) }))).toEqual(
      await Promise.all(replies),
    );
  });

  test('it exits 0 when all reach the goal, by a shortest way or not', async () => {
    const options = { cwd: folderOf(CLASS), input: CLASS['ada.txt'] };
    expect((await hanoi('verify --disks 2 - ben.txt', options)).code).toBe(0);
  });

  test.each(['', ' --json', ' --csv'])('a run that is cut short does not pass%s', async (flag) => {
    const options = { cwd: folderOf(CLASS) };
    const { child, exited } = launchHanoi(`verify --disks 2 ada.txt - dee.txt${flag}`, options);
    await once(child.stdout, 'data');
    await once(child.stdout.destroy(), 'close');
    child.stdin.end(CLASS['ada.txt']);
    expect(await exited).toMatchObject({ code: 1, stderr: '' });
  });

  test.each([
    ['--disks 1 --rules adjacent', /^illegal +0 +2 .*The rules forbid a move from A to C/m],
    ['--disks 1 --pegs 4', /^unfinished +1 +1 .*stands on C, and the goal is D/m],
    ['--disks 40 --pegs 5', /Best known.*\nunfinished +1 +\d+ .*Unfinished after 1 move/],
    ['--disks 1024', /^unfinished +1 +1\.79e308 /m],
  ])('it grades against %s', async (flags, row) => {
    expect((await hanoi(`verify ${flags}`, { input: 'A->C' })).stdout).toMatch(row);
  });

  test('it says where a list broke off, and advises flags that help', async () => {
    const elided = { input: 'Sure.\nmoves = [[1, 0, 1], ..., [1, 1, 2]]' };
    expect((await hanoi('verify --disks 2 --extract', elided)).stdout).toMatch(
      /^unfinished +1 .*The list broke off on line 2, at ".*\.\.\./m,
    );

    const named = { input: 'links -> midden\nlinks -> rechts\nmidden -> rechts\n' };
    expect((await hanoi('verify --disks 2', named)).stdout).toMatch(/ --peg-names\b/);
    const told = await hanoi('verify --disks 2 --peg-names links,midden,rechts', named);
    expect(told.code).toBe(0);
  });

  test('one call grades a class with several sets of names, and links each to its own', async () => {
    const cwd = folderOf({
      'a.txt': 'AB AC BC',
      'b.txt': 'rood>wit\nrood>blauw\nwit>blauw',
      'c.txt': 'tin>zinc\ntin>lead\nzinc>lead',
    });
    const flags = '--peg-names rood,wit,blauw --peg-names tin,zinc,lead --link http://h.test';
    const ended = await hanoi(`verify --disks 2 --json ${flags} a.txt b.txt c.txt`, { cwd });
    expect(ended.code).toBe(0);
    expect(linesOf(ended).map(({ link }) => new URL(link).searchParams.get('pegNames'))).toEqual([
      null,
      'rood,wit,blauw',
      'tin,zinc,lead',
    ]);
  });

  test('it advises a pattern as a flag, which a batch row and a link take too', async () => {
    const input = 'disc 1 => (A, B)\ndisc 2 => (A, C)\ndisc 1 => (B, C)';
    const refused = await hanoi('verify --disks 2', { input });
    expect(refused.stdout).toContain('--pattern "disc {disk} => ({from}, {to})"');
    expect((await hanoi('verify --disks 1 --pattern {from}{to}', { input: '02' })).code).toBe(0);
    const row = JSON.stringify({ disks: 2, pattern: '({from}, {to})', moves: input });
    const [{ verdict, link }] = linesOf(
      await hanoi('verify --batch - --link http://h.test', { input: row }),
    );
    expect([verdict, new URL(link).searchParams.get('pattern')]).toEqual([
      'optimal',
      '({from}, {to})',
    ]);
  });

  test('the last list counts, unless --no-extract insists on one', async () => {
    const answer = { input: 'moves = [[1,0,2]], no. moves = [[1,0,1],[2,0,2],[1,1,2]]' };
    expect((await hanoi('verify --disks 2', answer)).stdout).toMatch(/^optimal .*passed over/m);
    expect((await hanoi('verify --disks 2 --no-extract', answer)).stdout).toMatch(
      /^unreadable .*--extract/m,
    );
  });

  test.each(['', ' --json'])('no name or text can steer the terminal%s', async (flag) => {
    const name = 'a\x1b[2J\u202e.txt';
    const cwd = folderOf({ [name]: 'A->B\nA->\u009b2J\n' });
    const { stdout } = await hanoi(`verify --disks 2 ${name}${flag}`, { cwd });
    expect(stdout).toContain('a\\u001b[2J\\u202e.txt');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{C}/u);
  });

  test.each([
    ['ada.txt', 'such as --disks 3'],
    ['--disks 2 --first-peg 2', '--first-peg must be'],
    ['--disks 2 --peg-names a,b', '--peg-names'],
    ['--disks 2 --firstpeg 0', 'unknown option'],
    ['--batch rows.jsonl ada.txt', 'not both'],
    ['--batch - --rules AB', 'no disk can get from A to C'],
  ])('%s is a wrong call', async (flags, cause) => {
    expect(await hanoi(`verify ${flags}`)).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});

describe('a batch', () => {
  test('each row is graded over the flags, in order, and a bad one stops no other', async () => {
    const rows = [
      '\ufeff{"id":"a","moves":"AB AC BC"}',
      '{"id":[2],"disks":1,"firstPeg":0,"moves":[[1,0,2]],"to":null}',
      '',
      '{"id":3,"from":[[2],[1],[]],"extract":true,"moves":"So\u2028 moves = [[\\"A\\",\\"C\\"]]"}',
      '{"id":4,"moves":"AB',
      '{"id":5}',
      '{"id":6,"first_peg":0,"moves":""}',
      '{"id":12345678901234567890,"moves":""}',
      '{"moves":["AB","AC","BC"]}',
    ];
    const ended = await hanoi('verify --disks 2 --batch -', { input: rows.join('\r\n') });
    const refusal = (cause) => ({ code: 'invalid-request', detail: expect.stringMatching(cause) });
    expect(ended.code).toBe(1);
    expect(linesOf(ended)).toMatchObject([
      { id: 'a', verdict: 'optimal' },
      { id: [2], verdict: 'optimal', totalMoves: '1' },
      { id: 3, verdict: 'unfinished', position: 'CB' },
      refusal('Line 5 .* no JSON object'),
      { id: 5, ...refusal('Line 6 .* needs moves') },
      { id: 6, ...refusal('"first_peg" is unknown') },
      { verdict: 'unfinished' },
      { verdict: 'optimal' },
    ]);
  });

  test('other keys come back under extra, as they were written', async () => {
    const extra = '"model":"m","run":[12345678901234567890, 1.0],"__proto__":null';
    const rows = [`{${extra},"prompt":"","disks":1,"moves":"AC"}`, `{${extra},"Disks":1}`];
    const { stdout } = await hanoi('verify --batch -', { input: rows.join('\n') });
    const start = `{"file":"-","extra":{${extra.replace(' ', '')}},`;
    expect(stdout.split('\n')).toEqual([
      expect.stringContaining(`${start}"puzzle":`),
      expect.stringContaining(`${start}"type":"urn:hanoi-service:problem:invalid-request"`),
      '',
    ]);
  });

  test.each(['--json', '--csv'])('no row can end the batch, with %s', async (flag) => {
    const deep = '['.repeat(6000) + ']'.repeat(6000);
    const rows = [
      `{"id":1,"moves":${deep}}`,
      `{"id":2,"moves":"AC","from":${deep}}`,
      `{"id":${deep},"moves":"AC"}`,
      '{"id":4,"moves":"AC","pegNames":[{"toString":0}]}',
      '{"id":5,"moves":"AC"}',
    ];
    const ended = await hanoi(`verify --disks 1 --batch - ${flag}`, { input: rows.join('\n') });
    expect(ended).toMatchObject({ code: 1, stderr: '' });
    expect(ended.stdout.trimEnd().split('\n').slice(-5)).toEqual([
      expect.stringMatching(/[:,]1,.*Line 1 of the batch is nested over 100 deep/),
      expect.stringMatching(/[:,]2,.*Line 2 of the batch is nested/),
      expect.stringContaining('Line 3 of the batch is nested'),
      expect.stringMatching(/[:,]4,.*The command failed on this list: TypeError/),
      expect.stringMatching(/[:,]5,.*optimal/),
    ]);
  });

  test.each([
    ['12345678901234567890', '12345678901234567890'],
    ['-0.12345678901234567890', '-0.12345678901234567890'],
    ['1e400', '1e400'],
    ['{"run":[9007199254740993,"},"],"id":1}', '"{""run"":[9007199254740993,""},""],""id"":1}"'],
    ['"\\u00e9 1"', 'é 1'],
    ['null', ''],
  ])('the id %s comes back as it was written', async (id, cell) => {
    const spaced = id.replace('[', '\t[ ');
    const input = `{"id":0, "puzzle":{"id":null,"disks":1}, "id": ${spaced} ,"moves":"AC"}`;
    const printed = async (args) => (await hanoi(args, { input })).stdout;
    expect(await printed('verify --batch -')).toContain(`{"file":"-","id":${id},"puzzle":`);
    expect(await printed('verify --batch - --csv')).toContain(`,${cell},1,optimal,`);
  });

  test.each([
    ['a missing', 'absent.jsonl', 'no such file'],
    ['an empty', '-', 'no rows'],
  ])('%s one is a row too', async (_name, file, cause) => {
    const ended = await hanoi(`verify --batch ${file}`);
    expect(ended.code).toBe(1);
    expect(linesOf(ended)).toMatchObject([{ file, detail: expect.stringContaining(cause) }]);
  });

  test('it answers a row before the next comes, and ends quietly when its reader leaves', async () => {
    const row = '{"disks":1,"moves":"AC"}\n';
    const { child, exited } = launchHanoi('verify --batch -');
    child.stdin.write(row);
    await once(child.stdout, 'data');
    await once(child.stdout.destroy(), 'close');
    child.stdin.write(row);
    expect(await exited).toMatchObject({ code: 1, stderr: '' });
  });
});

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { HANOI, launch } from '../support/process.js';
import { scratchFolder } from '../support/scratch.js';
import { hanoi } from './hanoi.js';

/** Writes the programs, which are shell scripts by default. The sandbox's tests are in e2e. */
function prepare(programs, flags) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(programs)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  const defaults = ['--no-sandbox', '--command', 'sh {}', '--disks', '1'];
  return { cwd, args: ['run', ...defaults, ...flags, '--', ...Object.keys(programs)] };
}

async function runAll(programs, ...flags) {
  const { cwd, args } = prepare(programs, flags);
  return hanoi(args, { cwd });
}

async function rowsOf(programs, ...flags) {
  const { stdout } = await runAll(programs, '--json', ...flags);
  return stdout.trimEnd().split('\n').map(JSON.parse);
}

const BY_SIZE = 'read n; if [ $n = 1 ]; then echo AC; else echo AB AC BC; fi';

test('a program gets the row of the first size that fails, or else of the last', async () => {
  const programs = { 'ada.sh': BY_SIZE, 'ben.sh': 'echo AC', 'cy.sh': 'echo AB' };
  const { code, stdout, stderr } = await runAll(programs, '--disks', '1,2', 'absent.sh');
  expect([code, stderr]).toEqual([1, '']);
  expect(stdout.split('\n')).toEqual([
    'Verdict      Disks   Moves  Fewest  File',
    expect.stringMatching(/^missing +1 +- +1 {2}absent.sh +Cannot open the file/),
    'optimal          2       3       3  ada.sh',
    expect.stringMatching(/^unfinished +2 +1 +3 {2}ben.sh/),
    expect.stringMatching(/^unfinished +1 +1 +1 {2}cy.sh/),
    '',
    '1 of 4 reached the goal: 1 optimal, 2 unfinished, 1 missing.',
    '',
  ]);
});

test("the size and a file's name are an argument each, whatever the name holds", async () => {
  const name = `-a 'b' "c" $(touch x) {disks} $&.sh`;
  const command = ['--command', "sh {} 'size {disks}'"];
  const { cwd, args } = prepare({ [name]: '[ "$1" = "size 1" ] && echo AC' }, command);
  expect((await hanoi(args, { cwd })).code).toBe(0);
  expect(existsSync(join(cwd, 'x'))).toBe(false);
});

test.each([
  ['echo "t.c:3: error: expected ;" >&2; echo "1 in all" >&2; exit 1', 't.c:3: error: expected ;'],
  ['echo debugging >&2; kill -SEGV $$', 'Segmentation fault'],
  ['echo "Usage: towers N" >&2; exit 2', 'Usage: towers N'],
  ['exit 3', 'exit code 3'],
  [`"${process.execPath}" -e 'throw new RangeError("Too " + "deep")'`, 'RangeError: Too deep'],
  [`"${process.execPath}" -e 'throw "Too " + "deep"'`, 'Too deep'],
])('the feedback on `%s` quotes its error', async (program, error) => {
  expect(await rowsOf({ 'a.sh': program })).toMatchObject([
    { feedback: { cause: 'crashed', text: expect.stringContaining(`"${error}"`) } },
  ]);
});

test('the moves decide the verdict, however the program ends', async () => {
  const programs = {
    'fails.sh': 'echo AC; echo "C -> B" >&2; exit 1',
    'hangs.sh': 'echo AC; sleep 600',
    'half.sh': 'printf "A -> B\\nB ->"; sleep 600',
    'refused.sh': 'printf "A -> B\\nA ->\\nB -> C\\n"; exit 1',
  };
  expect(await rowsOf(programs, '--timeout', '2')).toMatchObject([
    { verdict: 'optimal', feedback: { cause: null } },
    { verdict: 'optimal', feedback: { cause: null } },
    { legalMoves: 1, feedback: { cause: 'timed-out', text: expect.stringMatching(/2 seconds/) } },
    { code: 'unreadable-moves', detail: expect.stringMatching(/exit code 1.*Cannot read line 2/) },
  ]);
});

test('a Node program that reads /dev/stdin and ends in process.exit loses no output', async () => {
  const program = `
    const hanoi = (n, a, b, c) => n && (hanoi(n - 1, a, c, b), console.log(a + c), hanoi(n - 1, b, a, c));
    hanoi(Number(require('fs').readFileSync('/dev/stdin', 'utf8')), ...'ABC');
    process.exit(0);`;
  const flags = ['--command', `"${process.execPath}" {}`, '--disks', '15'];
  expect(await rowsOf({ 'a.js': program }, ...flags)).toMatchObject([{ verdict: 'optimal' }]);
});

test('a path that leads through a file harms only its row', async () => {
  const rows = await rowsOf({ 'a.sh': 'echo AC' }, '--command', 'sh {}', 'a.sh/x');
  expect(rows).toMatchObject([
    { detail: expect.stringMatching(/^Cannot open/) },
    { verdict: 'optimal' },
  ]);
});

test('a crash does not hide a wrong move before it', async () => {
  const [{ feedback }] = await rowsOf({ 'a.sh': 'echo AB; exit 1' });
  expect(feedback.text).toMatch(/exit code 1.* from A to C would have been better/);
});

test.each(['', ' >&2'])('a flood%s is cut off without waiting for the time-out', async (to) => {
  const program = `trap '' PIPE; yes 'A -> B\nB -> A'${to}; sleep 600`;
  expect(await rowsOf({ 'a.sh': program }, '--timeout', '600')).toMatchObject([
    { feedback: { cause: 'timed-out', text: expect.stringMatching(/far more than any/) } },
  ]);
});

/** A process that has ended may wait a while to be reaped. */
function isRunning(pid) {
  const file = `/proc/${pid}/stat`;
  return existsSync(file) && !readFileSync(file, 'utf8').includes(') Z ');
}

test.each([
  ['a time-out', 'wait', '2'],
  ['its own end', 'exit', '600'],
  ['SIGINT', 'wait', '600'],
  ['SIGTERM', 'wait', '600'],
])("%s leaves none of a program's children running", async (end, last, timeout) => {
  const program = `trap '' INT TERM; sleep 600 & echo $! > new; mv new pid; ${last}`;
  const { cwd, args } = prepare({ 'a.sh': program }, ['--timeout', timeout]);
  const { child, exited } = launch([...HANOI, ...args], { cwd });
  await expect.poll(() => existsSync(join(cwd, 'pid'))).toBe(true);
  const pid = Number(readFileSync(join(cwd, 'pid'), 'utf8'));
  if (end.startsWith('SIG')) {
    expect(isRunning(pid)).toBe(true);
    child.kill(end);
  }
  await exited;
  await expect.poll(() => isRunning(pid)).toBe(false);
});

test('as many run at once as there are cores, and the rows keep their order', async () => {
  const names = Array.from({ length: availableParallelism() }, (_, at) => `${at}.sh`);
  // Each waits until the one after it has ended.
  const waitFor = (next) => (next ? `until [ -e ${next}.done ]; do sleep 0.05; done;` : '');
  const programs = names.map((name, at) => [
    name,
    `${waitFor(names[at + 1])} echo AC; : > $0.done`,
  ]);
  expect(await rowsOf(Object.fromEntries(programs))).toMatchObject(
    names.map((file) => ({ file, verdict: 'optimal' })),
  );
});

test('a file that is itself the command, and cannot be started, harms only its row', async () => {
  const { code, stdout } = await runAll({ 'a.sh': 'echo AC' }, '--command', './{}', '--csv');
  expect([code, stdout]).toEqual([1, expect.stringMatching(/a\.sh,,1,invalid,.*not executable/)]);
});

test.each([
  [['--command', 'no-such-python {}'], 'Cannot start "no-such-python"'],
  [['--command', 'no-such-python {}', '--csv'], 'no such program'],
  [['--command', 'sh'], '--command must be a command with {}'],
  [['--command', 'cc {} && ./a.out'], 'no shell reads it'],
  [['--command', 'sh "{}'], '--command must be a command that closes each of its quotes'],
  [['--build', 'javac *.java'], '--build must be one command with no wildcard'],
  [['--command', 'sh {} {disk}'], 'no placeholders but {} and {disks}'],
  [['--command', 'sh harnes.sh {}'], '"harnes.sh": no such file'],
  [['--command', `sh -c 'no-such-python "$0"' {}`], 'Cannot start "no-such-python"'],
  [['--command', 'env A=1 no-such-python {}'], 'Cannot start "no-such-python"'],
  [['--build', 'no-such-cc {}', '--command', './main'], 'Cannot start "no-such-cc"'],
  [['--build', 'cp {} a.out', '--command', 'a.out'], 'write ./a.out'],
  [['--command', "sh -c 'sh {}'"], '{} outside its script'],
  [['--command', 'bash -lc {}'], '{} outside its script'],
  [['--command', `node -e "require('{}')"`], '{} outside its script'],
  [['--build', "sh -c 'cc {}'"], '--build must be a command with {} outside'],
  [['--command', String.raw`C:\Python\python.exe {}`], String.raw`"C:\\Python\\python.exe"`],
  [['--build-timeout', 'x'], '--build-timeout must be'],
  [['--timeout', '0'], '--timeout must be'],
  [['--disks', '3,x'], '--disks must be'],
])('%j is a wrong call', async (flags, cause) => {
  expect(await runAll({ 'a.sh': 'echo AC', 'b.sh': '' }, ...flags)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('a summary by size counts every program at every size', async () => {
  const programs = { 'a.sh': BY_SIZE, 'b.sh': BY_SIZE, 'c.sh': BY_SIZE, 'wrong.sh': 'echo AB' };
  expect(await rowsOf(programs, '--disks', '1,2', '--summary', 'disks')).toMatchObject([
    { disks: 1, count: 4, passed: 3 },
    { disks: 2, count: 4, passed: 3 },
  ]);
});

test('each program is built once, in a folder of its own', async () => {
  const programs = {
    'a/make.sh': `[ -e main ] && exit 1; echo '${BY_SIZE}' > main`,
    'b/make.sh':
      'echo "t.c: In main:" >&2; echo "t.c:3: error: one" >&2; echo "t.c:4: error: two" >&2; exit 1',
    'c/make.sh': 'sleep 600',
  };
  const flags = [
    '--build',
    'sh {}',
    '--command',
    'sh main',
    '--disks',
    '1,2',
    '--build-timeout',
    '2',
  ];
  const failed = (error) => ({
    feedback: { cause: 'build-failed', text: expect.stringContaining(error) },
  });
  expect(await rowsOf(programs, ...flags)).toMatchObject([
    { verdict: 'optimal', puzzle: { disks: 2 } },
    failed('"t.c:3: error: one"'),
    failed('stopped after 2 seconds'),
  ]);
});

test('where no sandbox can start, nothing runs', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'a.sh'), ': > ran');
  const args = ['run', '--command', '/bin/sh {}', '--disks', '1', 'a.sh'];
  const { code, stderr } = await launch([...HANOI, ...args], { cwd, env: { PATH: cwd } }).exited;
  expect([code, stderr]).toEqual([2, expect.stringMatching(/Install bubblewrap.* --no-sandbox/)]);
  expect(existsSync(join(cwd, 'ran'))).toBe(false);
});

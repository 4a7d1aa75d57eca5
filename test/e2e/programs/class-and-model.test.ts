// "Grade a class" and "Score a model", by the commands that docs/grading.md gives.
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { CLASS } from '../../support/class.js';
import { launch } from '../../support/process.js';
import { scratchFolder } from '../../support/scratch.js';

function block(heading, language) {
  const [, section] = readFileSync('docs/grading.md', 'utf8').split(`## ${heading}\n`);
  return section.split(`\`\`\`${language}\n`)[1].split('```')[0];
}

function shell(script, cwd) {
  const bin = scratchFolder();
  symlinkSync(resolve('dist/cli/main.js'), join(bin, 'hanoi'));
  return launch(['bash', '-c', script], { cwd, env: { PATH: `${bin}:${process.env.PATH}` } })
    .exited;
}

test('one command takes 25 programs to their sheet', async () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'class'));
  for (const [name, [code]] of Object.entries(CLASS)) writeFileSync(join(cwd, 'class', name), code);
  expect(await shell(block('Grade a class', 'sh'), cwd)).toEqual({
    code: 1,
    stdout: '',
    stderr: '',
  });

  const sheet = readFileSync(join(cwd, 'grades.csv'), 'utf8');
  const rows = sheet.trim().replaceAll('"', '').split('\r\n').slice(1);
  const found = rows.map((row) => {
    const [file, , disks, verdict, , , , , cause] = row.split(',');
    return [file, [disks, verdict, cause].join()];
  });
  const expected = Object.entries(CLASS).map(([name, [, row]]) => [`class/${name}`, row]);
  expect(found).toHaveLength(25);
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(expected));
  expect(sheet).toMatch(/type-error\.py.*TypeError: unsupported operand/);
});

test('a script that only asks the model is enough for its table', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'ask.py'), block('Score a model', 'py'));
  expect(await shell(block('Score a model', 'sh'), cwd)).toMatchObject({
    stdout: block('Score a model', 'text'),
    stderr: '',
  });
});

test('a terminal shows how many programs have run, and then only the table', async () => {
  const cwd = scratchFolder();
  for (const name of ['a.sh', 'b.sh']) writeFileSync(join(cwd, name), 'echo AC');
  const command = "hanoi run --command 'sh {}' --disks 1 a.sh b.sh";
  const { stdout } = await shell(`script -qec "${command}" /dev/null < /dev/null`, cwd);
  expect(stdout).toContain('2 of 2 have run');
  const shown = stdout.split('\r\n').map((line) => line.split('\x1b[K').at(-1).trim());
  expect(shown).toEqual([
    'Verdict      Moves  Fewest  File',
    'optimal          1       1  a.sh',
    'optimal          1       1  b.sh',
    '',
    '2 of 2 reached the goal: 2 optimal.',
    '',
  ]);
});

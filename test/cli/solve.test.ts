import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HANOI, launch } from '../support/process.js';
import { scratchFolder } from '../support/scratch.js';
import { sharedService } from '../support/service.js';
import { hanoi, launchHanoi } from './hanoi.js';

const service = sharedService();
const flagsOf = (query) => `--${query.replaceAll('&', ' --')}`;

test.each([
  ['solution', 'disks=16&format=json'],
  ['solution', 'from=ABB&to=BAA&format=csv'],
  ['solution', 'from=CC&format=json'],
  ['solution', 'disks=11&algorithm=iterative&format=ndjson'],
  ['moves', 'disks=64&offset=18446744073709551612&format=text'],
  ['solution', 'disks=30&pegs=5&format=json'],
  ['solution', 'from=ABDCA&pegs=4&format=text'],
  ['solution', 'disks=11&rules=cyclic&format=json'],
  ['moves', 'disks=8&offset=45&limit=2&format=json'],
  ['moves', 'disks=3&offset=7&format=json'],
])('it prints what /v1/%s?%s does', async (route, query) => {
  const text = await (await fetch(`${service.url}/v1/${route}?${query}`)).text();
  const stdout = query.endsWith('=json') ? `${text.replace(/,"next":.*}/, '}')}\n` : text;
  expect(await hanoi(`solve ${flagsOf(query)}`)).toEqual({ code: 0, stdout, stderr: '' });
});

test('a drawn start is told on standard error, and verify draws the same', async () => {
  const { stdout, stderr } = await hanoi('solve --disks 5 --seed 7');
  expect(stderr).toBe('Seed 7 starts at CACBA.\n');
  expect((await hanoi('verify --disks 5 --seed 7', { input: stdout })).stdout).toMatch(
    /^optimal +15 +15 /m,
  );
});

test('it ends quietly when its reader leaves', async () => {
  const { child, exited } = launchHanoi('solve --disks 64');
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await exited).toMatchObject({ code: 0, stderr: '' });
});

test.each([
  ['--to B', 'such as --disks 3'],
  ['--disks 0x3', 'disks must be a whole number'],
  ['--disks 3 --offset 8', 'offset must be from 0 to 7'],
  ['--disks 3 --format xml', 'json, ndjson, csv, text'],
])('%s is a wrong call, in one line', async (flags, cause) => {
  const { code, stdout, stderr } = await hanoi(`solve ${flags}`);
  expect([code, stdout, stderr.split('\n')]).toEqual([2, '', [expect.stringContaining(cause), '']]);
});

test.each([
  ['--version', /zod|fastify|pure-rand/],
  ['solve --disks 3', /zod|fastify/],
  ['watch --disks 3', /zod|fastify/],
  ['verify --disks 3', /fastify/],
])('%s does not load %s', async (args, unused) => {
  // An exit drops what a full pipe has not taken, so the long log goes to a file.
  const log = join(scratchFolder(), 'log');
  const command = ['sh', '-c', '"$@" </dev/null 2>"$0"', log, ...HANOI, ...args.split(' ')];
  await launch(command, { env: { NODE_DEBUG: 'esm' } }).exited;
  const loaded = [...new Set(readFileSync(log, 'utf8').match(/(?<=node_modules\/)[\w-]+/g))];
  expect(loaded).toContain('commander');
  expect(loaded.filter((name) => unused.test(name))).toEqual([]);
});

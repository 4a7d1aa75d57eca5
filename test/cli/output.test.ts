import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HANOI, launch } from '../support/process.js';
import { scratchFolder } from '../support/scratch.js';
import { hanoi } from './hanoi.js';

function inShell(script, file, args) {
  return launch(['sh', '-c', script, file, ...HANOI, ...args.split(' ')]).exited;
}

// The last write is the one that the limit cuts, so no later one fails in its place.
test.each([
  'solve --disks 13',
  'tasks --count 1 --disks 9 --from A',
  'verify --disks 1024 --json /dev/null',
])('a short write fails %s', async (args) => {
  const script = 'ulimit -f 1; trap "" XFSZ; "$@" >"$0"';
  expect(await inShell(script, join(scratchFolder(), 'out'), args)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('file too large'),
  });
});

test('a file gets what a pipe does, after what it held', async () => {
  const file = join(scratchFolder(), 'out');
  const args = 'solve --disks 15 --format json';
  expect((await inShell('echo first >"$0"; "$@" >>"$0"', file, args)).code).toBe(0);
  expect(readFileSync(file, 'utf8')).toBe(`first\n${(await hanoi(args)).stdout}`);
});

// Files as people save them.
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { hanoi } from './hanoi.js';

const linesOf = (text) => text.trimEnd().split('\n').map(JSON.parse);
const gradeBatch = async (input) => linesOf((await hanoi('verify --batch -', { input })).stdout);
const rowOf = (student) => JSON.stringify({ student, disks: 2, moves: 'A→B\nA→C\nB→C' });

const PNG = Buffer.from(
  '89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489',
  'hex',
);

describe.each([
  ['UTF-8 with a byte order mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16, as Windows PowerShell writes it', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('%s', (_name, save) => {
  test('is read as a list', async () => {
    const input = save('A→B\r\nA→C\r\nB→C\r\n');
    const { stdout } = await hanoi('verify --disks 2 --json', { input });
    expect(linesOf(stdout)).toMatchObject([{ verdict: 'optimal' }]);
  });

  test('is read as a batch', async () => {
    const rows = await gradeBatch(save(`${rowOf('René')}\r\n${rowOf('李')}\r\n`));
    expect(rows).toMatchObject([
      { verdict: 'optimal', extra: { student: 'René' } },
      { verdict: 'optimal', extra: { student: '李' } },
    ]);
  });
});

test('a row that is not valid UTF-8 is invalid, and the others are graded', async () => {
  const lines = ['Ren\xe9', 'Ann', 'Ren\xe8'].map((student) =>
    JSON.stringify({ student, disks: 1, moves: 'AC' }),
  );
  expect(await gradeBatch(Buffer.from(lines.join('\n'), 'latin1'))).toMatchObject([
    { detail: expect.stringMatching(/^Line 1 of the batch is not valid UTF-8/) },
    { verdict: 'optimal' },
    { detail: expect.stringMatching(/^Line 3 of the batch is not valid UTF-8/) },
  ]);
});

test.each([
  ['a JSON array', JSON.stringify([{ disks: 1, moves: 'AC' }], null, 2), /is a JSON array/],
  ['a JSON array on one line', JSON.stringify([{ disks: 1, moves: 'AC' }]), /is a JSON array/],
  ['an image', PNG, /not a text file/],
  ['an archive', gzipSync(rowOf('Ann')), /not a text file/],
])('a batch that is %s gets one message', async (_name, input, cause) => {
  expect(await gradeBatch(input)).toMatchObject([{ detail: expect.stringMatching(cause) }]);
});

test.each([
  ['an image', PNG],
  ['an archive', gzipSync('AB AC BC')],
])('a list that is %s is refused, and no option is advised', async (_name, input) => {
  const { stdout } = await hanoi('verify --disks 2', { input });
  expect(stdout).toMatch(/unreadable .* not a text file.* No option reads it/);
});

test('a summary counts a cut-off reply as a failure, and a failed request not at all', async () => {
  const message = (content) => ({ role: 'assistant', content });
  const replies = [
    { choices: [{ message: message('AB AC BC'), finish_reason: 'length' }] },
    { choices: [{ message: message('AB AC'), finish_reason: 'length' }] },
    { choices: [{ message: message('I give up.'), finish_reason: 'stop' }] },
    { status: 'failed', output: [] },
  ];
  const input = replies.map((moves) => JSON.stringify({ disks: 2, moves })).join('\n');
  const { stdout } = await hanoi('verify --batch - --summary disks --json', { input });
  expect(linesOf(stdout)).toMatchObject([
    { count: 3, passed: 1, no_moves: 1, invalid: 1, cut_off: 1 },
  ]);
});

import { expect, test } from 'vitest';
import { HanoiClient } from '../../../src/client/index.js';
import { verify } from '../../../src/index.js';
import { hanoi } from '../../cli/hanoi.js';
import { textbook } from '../../support/oracle.js';
import { sharedService } from '../../support/service.js';

const service = sharedService();

const write = (names, line, moves = textbook(3)) =>
  moves.map(({ disk, from, to }) => line(names[disk - 1], from, to)).join('\n');
const sentence = (disk, from, to) => `Move disk ${disk} from ${from} to ${to}`;

test.each([[['A', 'B', 'C']], [['red', 'green', 'blue']], [[3, 2, 1]]])(
  'disks named %j are read by the library, the client and the command',
  async (diskNames) => {
    const options = { disks: 3, diskNames, moves: write(diskNames, sentence) };
    expect(verify(options).verdict).toBe('optimal');
    expect(await new HanoiClient(service.url).verify(options)).toEqual(verify(options));
    const command = await hanoi(`verify --disks 3 --disk-names ${diskNames.join()}`, {
      input: options.moves,
    });
    expect(command.code).toBe(0);

    const slip = textbook(3).with(2, { disk: 2, from: 'C', to: 'B' });
    const { fault } = verify({ ...options, moves: write(diskNames, sentence, slip) });
    expect(fault).toMatchObject({ index: 2, reason: 'wrong-disk' });
  },
);

test('disks that are numbered from the largest are refused, with the names that read them', () => {
  expect(() => verify({ disks: 3, moves: write([3, 2, 1], sentence) })).toThrow(
    expect.objectContaining({ option: 'diskNames', suggestion: { diskNames: '3,2,1' } }),
  );
});

test.each([
  [2, 'illegal'],
  [3, 'refused'],
])('%i moves that fit numbers from the largest are %s', (count, expected) => {
  const moves = write([3, 2, 1], sentence, textbook(3).slice(0, count));
  const attempt = () => verify({ disks: 3, moves }).verdict;
  if (expected === 'refused') expect(attempt).toThrow(/numbered from the largest/);
  else expect(attempt()).toBe(expected);
});

test('several patterns make one list, and a line that they miss is quoted', async () => {
  const line = (disk, from, to) =>
    disk === 'pea' ? `top: ${to} < ${from}` : `${disk} (${from},${to})`;
  const diskNames = ['pea', 'plum', 'melon'];
  const pattern = ['top : {to}<{from}', '{disk} ( {from}, {to} )'];
  const options = { disks: 3, diskNames, pattern, moves: write(diskNames, line) };
  expect(verify(options).verdict).toBe('optimal');
  expect(await new HanoiClient(service.url).verify(options)).toEqual(verify(options));
  expect(verify({ ...options, pattern: pattern[0] }).feedback.text).toContain(
    'Line 2 names pegs, but does not match the pattern and was passed over: "plum (A,B)".',
  );
});

test.each(['a,b', 'a,a,b', 'a,,b'])('diskNames=%s is refused for three disks', (diskNames) => {
  expect(() => verify({ disks: 3, diskNames, moves: 'AC' })).toThrow(
    /diskNames must be at least 3/,
  );
});

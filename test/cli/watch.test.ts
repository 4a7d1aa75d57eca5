import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { pressKey } from '../../src/cli/watch/keys.js';
import { HanoiClient } from '../../src/client/index.js';
import { Player } from '../../src/playback/player.js';
import { startGateway } from '../support/gateway.js';
import { freePort } from '../support/process.js';
import { startService } from '../support/service.js';
import { hanoi, launchHanoi } from './hanoi.js';

const watch = (flags) => hanoi(`watch ${flags}`);

describe('piped', () => {
  test('it prints the text format', async () => {
    expect(await watch('--from AB --to BA --offset 1')).toEqual({
      code: 0,
      stdout: 'Move disk 2 from A to B\nMove disk 1 from C to A\n',
      stderr: '',
    });
  });

  test('it draws the same start as /v1/random, at the --url', async () => {
    const { url, http } = await startService();
    const { puzzle } = (await http.get('/v1/random?disks=15&to=B&seed=7')).body;
    const { stdout, stderr } = await watch(
      `--url ${url} --disks 15 --random --seed 7 --to B --algorithm propagation`,
    );
    expect(stderr).toBe(`Seed 7 starts at ${puzzle.from}.\n`);
    expect(stdout).toBe((await http.get('/v1/solution').query({ ...puzzle, format: 'text' })).text);
  });

  test('with --rate, it prints each move when it is due', async () => {
    const { output } = launchHanoi('watch --disks 3 --rate 0.01');
    await expect.poll(() => output.stdout).toBe('Move disk 1 from A to C\n');
    expect(await watch('--disks 2 --rate 50')).toEqual(await watch('--disks 2'));
  });

  test('with --start-at, it joins at the live move and says so', async () => {
    const { output } = launchHanoi(
      `watch --disks 3 --rate 0.01 --start-at ${Date.now() - 250_000}`,
    );
    await expect
      .poll(() => output)
      .toEqual({
        stdout: '',
        stderr: 'Skipped to offset 3, where the position is ABB.\n',
      });
  });

  test('it ends quietly when its reader leaves', async () => {
    const { child, exited } = launchHanoi('watch --disks 64');
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await exited).toMatchObject({ code: 0, stderr: '' });
  });

  test.each([
    ['--to 3', 'Pegs are A, B and C'],
    ['--rate fast', 'rate must be'],
    ['--start-at noon', 'must be ISO 8601'],
    ['--start-at 1896080400', 'milliseconds'],
    ['--start-at 0 --paused', 'gives each move its time'],
    ['--start-at 0 --rate max', 'gives each move its time'],
    ['--random --from ABC', 'cannot be used with'],
    ['--url http://127.0.0.1 --header sesame', 'Write each --header as'],
  ])('%s is one line', async (flags, cause) => {
    const { code, stderr } = await watch(flags);
    expect([code, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(cause)]]);
  });

  test('a service that is not there is one line, with no password', async () => {
    const host = `127.0.0.1:${await freePort()}`;
    expect((await watch(`--url http://ada:sesame@${host}`)).stderr).toBe(
      `hanoi: Cannot reach a service at http://${host}: connect ECONNREFUSED ${host}.\n`,
    );
  });

  test('--header gets it past a gateway', async () => {
    const { host } = await startGateway(await startService(), 'to:ken');
    const flags = `--disks 1 --url http://${host}`;
    expect((await watch(flags)).stderr).toContain('answered 401');
    expect(await watch(`${flags} --header Authorization:to:ken --header A:b`)).toEqual({
      code: 0,
      stdout: 'Move disk 1 from A to C\n',
      stderr: '',
    });
  });
});

test.each([
  ['left left left left left', { boardOffset: 5n }],
  ['right right right left', { boardOffset: 12n }],
  ['r left right right left', { boardOffset: 1n }],
  ['+', { rate: 5 }],
  ['- -', { rate: 2 }],
  ['+ '.repeat(20), { rate: 'max' }],
  ['- '.repeat(20), { rate: 0.1 }],
])('from move 10, at 4 a second, the keys %s all count', async (keys, expected) => {
  const puzzle = { disks: 5, from: 'AAAAA', to: 'CCCCC' };
  const view = { puzzle, algorithm: 'closed-form', offset: 10n, rate: 4, paused: true };
  const player = new Player(new HanoiClient((await startService()).url), view, () => {});
  const ended = player.run();
  await expect.poll(() => player.totalMoves).toBe(31n);

  for (const key of keys.split(' ')) pressKey(player, key);
  await expect.poll(() => player.offset - player.boardOffset).toBe(0n);
  expect(player).toMatchObject(expected);
  pressKey(player, 'q');
  await ended;
});

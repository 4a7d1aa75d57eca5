// hanoi watch in a real terminal, through tmux.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { HANOI, run } from '../../support/process.js';
import { scratchFolder } from '../../support/scratch.js';
import { startService } from '../../support/service.js';

async function watch(flags) {
  const folder = scratchFolder();
  const tmux = (...args) =>
    run(['tmux', '-u', '-f', '/dev/null', '-S', join(folder, 'socket'), ...args]);
  const hanoi = `sh -c 'echo $$ > ${folder}/pid; exec ${HANOI.join(' ')} watch ${flags}'`;
  const script = `before=$(stty -g); ${hanoi}; code=$?; [ "$before" = "$(stty -g)" ] && echo "restored $code"; read line`;
  await tmux('new-session', '-d', '-x', '80', '-y', '24', 'sh', '-c', script);
  onTestFinished(() => tmux('kill-server'));

  const shows = (text) => expect.poll(() => tmux('capture-pane', '-p')).toMatch(text);
  async function isRestored() {
    await shows('restored 0');
    expect(await tmux('display-message', '-p', '#{alternate_on} #{cursor_flag} #{wrap_flag}')).toBe(
      '0 1 1\n',
    );
  }
  const pid = () => Number(readFileSync(join(folder, 'pid'), 'utf8'));
  return { tmux, shows, isRestored, pid, press: (...keys) => tmux('send-keys', ...keys) };
}

test('the keys pause, step, change the speed, restart and quit', async () => {
  const { shows, press, tmux, isRestored } = await watch('--disks 3 --to B --rate 0.01');
  await shows(/A +B +C\n {12,16}\^\^\n1 of 7 moves\nPlaying/);
  await press('Space');
  await shows('Paused');
  await press('Right', 'Right');
  await shows('3 of 7 moves');
  await press('Left');
  await shows('2 of 7 moves');
  await press('r');
  await shows('0 of 7 moves');
  await press('+++++++++-');
  await shows('Paused, 10 moves a second');
  await press('Space');
  await shows('Solved');
  await tmux('resize-window', '-x', '30', '-y', '7');
  await shows('B ^^ | 3 2 1');
  await press('q');
  await isRestored();
});

test('--start-at opens at the live move, and l goes back to it', async () => {
  const startAt = Date.now() - 1_000_000;
  const { shows, press } = await watch(`--disks 5 --rate 0.01 --start-at ${startAt}`);
  await shows(/11 of 31 moves\nPlaying.*\nLive, since/);
  await press('Left');
  await shows(/10 of 31 moves\nPaused.*\nYou left the run/);
  await press('l');
  await shows(/11 of 31 moves\nPlaying.*\nLive, since/);
});

test('--start-at waits for a start to come', async () => {
  const { shows } = await watch('--start-at 2999-01-01T01:00+01:00');
  await shows(/0 of 31 moves\nWaiting.*\nThe run starts at 2999-01-01T00:00:00.000Z/);
});

test('--paused waits for a key, and explains the move to come', async () => {
  const { shows, press } = await watch('--to BCB --algorithm recursive --paused');
  await shows(/Next: disk 1, A→B.*Goal.*0 of 5 moves\nPaused/s);
  await press('Right');
  await shows(/Next: disk 2, A→C.*1 of 5 moves\nPaused/s);
});

test.each([
  [
    '--pegs 8 --disks 9',
    /A +B +C +D +E +F +G +H\n +\^\^\n21 of 21 moves \(the best known\)\nSolved/,
  ],
  ['--pegs 4 --from ABC', /search.*Solved.*C→D: leaves 0/s],
  ['--rules cyclic --disks 3', /Allowed: A→B B→C C→A.*21 of 21 moves\nSolved/s],
])('it plays %s to the end', async (flags, screen) => {
  await (await watch(`${flags} --rate max`)).shows(screen);
});

test.each(['C-c', 'SIGTERM', 'SIGHUP'])(
  '%s restores the terminal, at full speed too',
  async (exit) => {
    const { shows, press, pid, isRestored } = await watch('--disks 64 --random --rate max');
    await shows('full speed');
    if (exit === 'C-c') await press(exit);
    else process.kill(pid(), exit);
    await isRestored();
  },
);

test('it says when the service is gone, and carries on when it returns', async () => {
  const service = await startService();
  const { shows } = await watch(`--url ${service.url} --disks 12`);
  await shows('Playing');
  await service.close();
  await shows('The connection to the service is lost');
  await startService({ PORT: String(service.port) });
  await shows('Playing');
});

import { describe, expect, it, onTestFinished } from 'vitest';
import { HanoiClient } from '../../src/client/index.js';
import { Player } from '../../src/playback/player.js';
import { resolvePuzzle } from '../../src/puzzle/puzzle.js';
import { sharedService, startService } from '../support/service.js';

const service = sharedService();
const DEFAULTS = { algorithm: 'closed-form', offset: 0n, rate: 1, paused: true };

function start({ disks, ...view }, client = new HanoiClient(service.url)) {
  const puzzle = resolvePuzzle({ disks });
  const player = new Player(client, { ...DEFAULTS, puzzle, ...view }, () => {});
  void player.run();
  onTestFinished(() => player.close());
  return player;
}

async function open(view, client?) {
  const player = start(view, client);
  await expect.poll(() => player.totalMoves).not.toBeNull();
  return player;
}

/** Waits until the board, the controls and the explanation agree on `offset`. */
async function expectAt(player, offset) {
  await expect
    .poll(() => [player.offset, player.boardOffset, player.explained?.move.number])
    .toEqual([offset, offset, offset + 1n]);
}

describe('the player', () => {
  it('counts each press of a burst, before any is answered', async () => {
    const player = await open({ disks: 5, offset: 10n });
    for (const press of '>><<<>>><>') {
      if (press === '>') player.stepForward();
      else player.stepBack();
    }
    await expectAt(player, 12n);
    expect(player.recent.map(({ number }) => number)).toEqual([7n, 8n, 9n, 10n, 11n, 12n]);
  });

  it('stays paused when it is taken back from the end', async () => {
    const player = await open({ disks: 10, rate: 'max' });
    player.play();
    await expect.poll(() => player.remaining === 0n && player.paused).toBe(true);
    player.stepForward();
    player.seek(5n);
    await expectAt(player, 5n);
  });

  it('plays on when it is restarted in mid-run', async () => {
    const player = await open({ disks: 64, rate: 100, offset: 1_000_000n });
    player.play();
    player.seek(0n);
    await expect.poll(() => player.boardOffset > 2n && player.boardOffset < 1_000_000n).toBe(true);
  });

  it('carries out what was asked during an outage', async () => {
    const first = await startService();
    const player = await open({ disks: 5 }, new HanoiClient(first.url));
    await first.close();
    await expect.poll(() => player.outage).not.toBeNull();
    player.seek(20n);
    player.stepForward();
    await startService({ PORT: String(first.port) });
    await expectAt(player, 21n);
    expect(player.outage).toBeNull();
  });

  it('counts steps that are taken before the service has answered, up to the end', async () => {
    const player = start({ disks: 3, offset: 2n });
    player.stepBack();
    player.stepForward();
    player.stepForward();
    await expectAt(player, 3n);

    const nearTheEnd = start({ disks: 3, offset: 6n });
    for (let step = 0; step < 3; step++) nearTheEnd.stepForward();
    await expect.poll(() => [nearTheEnd.offset, nearTheEnd.remaining]).toEqual([7n, 0n]);
  });

  it('explains the last move at the end', async () => {
    const player = await open({ disks: 3, offset: 7n });
    await expect.poll(() => player.explained?.move.number).toBe(7n);
  });

  it.each([
    [{ disks: 64 }, 'iterative', 12_345_678_901_234_567_890n],
    [{ disks: 9, rules: 'cyclic' }, 'recursive', 500n],
    [{ disks: 30, pegs: 5 }, 'frame-stewart', 40n],
    [{ disks: 9, pegs: 4, rules: 'adjacent' }, 'search', 100n],
  ])('explains %o as the service does', async (input, algorithm, offset) => {
    const client = new HanoiClient(service.url);
    const player = await open({ puzzle: resolvePuzzle(input), disks: 1, algorithm, offset });
    await expectAt(player, offset);
    const { move, explanation } = await client.explain({ ...input, algorithm, offset });
    expect(player.explained).toEqual({ move: { ...move, number: offset + 1n }, explanation });
    const { moves } = await client.page({ ...input, offset: offset - 6n, limit: 6 });
    expect(player.recent).toMatchObject(moves);
  });

  it('keeps to a run, leaves it, and goes back to the live move', async () => {
    const timetable = { startAt: Date.now() - 1_050_000, offset: 5n, rate: 0.01 };
    const player = await open({ disks: 5, paused: false, ...timetable });
    expect([player.isFollowingRun, player.offset, player.isAwaitingStart]).toEqual([
      true,
      16n,
      false,
    ]);
    expect(player.view).toMatchObject(timetable);
    expect(player.timetable).toEqual(timetable);

    player.pause();
    player.setRate(10);
    player.seek(30n);
    await expectAt(player, 30n);
    expect([player.isFollowingRun, player.view.startAt]).toEqual([false, undefined]);

    player.seek(2n);
    player.seek(3n);
    player.join();
    await expect.poll(() => player.boardOffset).toBe(16n);
    expect(player).toMatchObject({ isFollowingRun: true, offset: 16n, rate: 0.01, outage: null });
  });

  it('waits for the start of a run, and is still in step at its end', async () => {
    const early = await open({ disks: 3, paused: false, startAt: Date.now() + 3_600_000 });
    expect(early.isAwaitingStart).toBe(true);
    const late = await open({ disks: 3, paused: false, startAt: 0 });
    await expect.poll(() => late.paused).toBe(true);
    expect([late.isFollowingRun, late.remaining, late.view.paused]).toEqual([true, 0n, false]);
  });

  it('gives a timetable that continues the run on screen', async () => {
    const first = await open({ disks: 5, offset: 7n, rate: 0.01, paused: false });
    await expect.poll(() => first.boardOffset).toBe(8n);
    const second = await open({ disks: 5, paused: false, ...first.timetableFromHere() });
    expect([second.boardOffset, second.isFollowingRun]).toEqual([8n, true]);
    first.setRate('max');
    expect(first.timetableFromHere()).toBeNull();
  });

  it('changes its algorithm with no extra move', async () => {
    const player = await open({ disks: 5, rate: 0.01, paused: false });
    await expect.poll(() => player.boardOffset).toBe(1n);
    player.setAlgorithm('recursive');
    expect(player).toMatchObject({ paused: false, boardOffset: 1n });
    expect(player.explained).toMatchObject({
      move: { number: 1n },
      explanation: { algorithm: 'recursive' },
    });
    player.setRate('max');
    await expect.poll(() => player.remaining).toBe(0n);
  });
});

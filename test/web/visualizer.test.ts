import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { HanoiClient } from '../../src/client/index.js';
import { Visualizer } from '../../src/web/model/visualizer.js';
import { sharedService, startService } from '../support/service.js';

const service = sharedService();

async function open(query, client = new HanoiClient(service.url)) {
  const visualizer = new Visualizer(client, `?paused=true&${query}`, () => {});
  onTestFinished(() => visualizer.player.close());
  await expect.poll(() => visualizer.player.totalMoves).not.toBeNull();
  return visualizer;
}

/** Waits until the board, the controls and the explanation agree on `offset`. */
async function expectAt(player, offset) {
  await expect
    .poll(() => [player.offset, player.boardOffset, player.commentary.explained?.move.number])
    .toEqual([offset, offset, offset + 1n]);
}

describe('the player', () => {
  it('counts each press of a burst, before any is answered', async () => {
    const { player } = await open('disks=5&offset=10');
    for (const press of '>><<<>>><>') {
      if (press === '>') player.stepForward();
      else player.stepBack();
    }
    await expectAt(player, 12n);
    expect(player.commentary.recent.map(({ number }) => number)).toEqual([
      7n,
      8n,
      9n,
      10n,
      11n,
      12n,
    ]);
  });

  it('stays paused when it is taken back from the end', async () => {
    const { player } = await open('disks=10&rate=max');
    player.play();
    await expect.poll(() => player.remaining === 0n && player.paused).toBe(true);
    player.stepForward();
    player.seek(5n);
    await expectAt(player, 5n);
  });

  it('plays on when it is restarted in mid-run', async () => {
    const { player } = await open('disks=64&rate=100&offset=1000000');
    player.play();
    player.seek(0n);
    await expect.poll(() => player.boardOffset > 2n && player.boardOffset < 1_000_000n).toBe(true);
  });

  it('carries out what was asked during an outage', async () => {
    const first = await startService();
    const { player } = await open('disks=5', new HanoiClient(first.url));
    await first.close();
    await expect.poll(() => player.outage).not.toBeNull();
    player.seek(20n);
    player.stepForward();
    await startService({ PORT: String(first.port) });
    await expectAt(player, 21n);
    expect(player.outage).toBeNull();
  });

  it('asks again for an explanation that failed', async () => {
    const client = new HanoiClient(service.url);
    const explain = vi.spyOn(client, 'explain').mockRejectedValueOnce(new TypeError('offline'));
    await expectAt((await open('disks=3', client)).player, 0n);
    expect(explain).toHaveBeenCalledTimes(2);
  });
});

describe('the visualizer', () => {
  it('opens a puzzle that is solved already', async () => {
    const { player } = await open('disks=3&from=C');
    expect(player.remaining).toBe(0n);
  });

  it('gives up propagation, and says so, when the goal is no tower', async () => {
    const visualizer = await open('disks=3&algorithm=propagation');
    visualizer.setEnd('to', 'ABC');
    expect(visualizer.player.algorithm).toBe('closed-form');
    expect(visualizer.problems).toEqual([expect.stringContaining('needs a tower')]);
  });

  it.each([
    ['on the solution keeps the puzzle', 'C', { puzzle: { from: 'AAA' }, offset: 1n }],
    ['off the solution starts a new one', 'B', { puzzle: { from: 'AAB' }, offset: 0n }],
  ])('handing over a game %s', async (_name, peg, view) => {
    const visualizer = await open('disks=3&rate=0.01');
    visualizer.playByHand();
    visualizer.game.choose('A');
    visualizer.game.choose(peg);
    await visualizer.handOver();
    expect(visualizer.game).toBeNull();
    expect(visualizer.player.view).toMatchObject({ ...view, paused: false });
  });

  it('keeps a jump made before the first state, and withdraws "did not answer"', async () => {
    const first = await startService();
    const visualizer = await open('disks=3', new HanoiClient(first.url));
    await first.close();
    visualizer.setDisks('5');
    visualizer.jump('20');
    await visualizer.shuffle();
    expect(visualizer.problems).toEqual([expect.stringContaining('did not answer')]);
    await startService({ PORT: String(first.port) });
    await expectAt(visualizer.player, 20n);
    expect(visualizer.problems).toEqual([]);
  });

  it('says so when a jump made before the first state lies past the end', async () => {
    const visualizer = await open('disks=3');
    visualizer.setDisks('5');
    visualizer.jump('32');
    await expect.poll(() => visualizer.problems).toEqual([expect.stringContaining('from 0 to 31')]);
    await expectAt(visualizer.player, 0n);
  });

  it('drops a hint that a move has overtaken', async () => {
    const visualizer = await open('disks=3');
    visualizer.playByHand();
    const asked = visualizer.hint();
    visualizer.game.choose('A');
    visualizer.game.choose('B');
    await asked;
    expect(visualizer.game.hint).toBeNull();
  });

  it('starts a new game when the puzzle changes during one', async () => {
    const visualizer = await open('disks=3&offset=2');
    visualizer.playByHand();
    visualizer.setDisks('1');
    visualizer.game.choose('A');
    visualizer.game.choose('C');
    await expect.poll(() => visualizer.game.message).toBe('Solved in 1 move, the fewest possible!');
  });
});

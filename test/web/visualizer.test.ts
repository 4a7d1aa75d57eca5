import { describe, expect, it, onTestFinished } from 'vitest';
import { HanoiClient } from '../../src/client/index.js';
import { giveHint, handOver } from '../../src/web/model/help.js';
import { setDisks, setEnd, shuffle } from '../../src/web/model/setup.js';
import { Visualizer } from '../../src/web/model/visualizer.js';
import { sharedService, startService } from '../support/service.js';

const service = sharedService();

async function open(query, client = new HanoiClient(service.url)) {
  const visualizer = new Visualizer(client, { address: `?paused=true&${query}` }, () => {});
  onTestFinished(() => visualizer.close());
  await expect.poll(() => visualizer.player.totalMoves).not.toBeNull();
  return visualizer;
}

/** Waits until the board, the controls and the explanation agree on `offset`. */
async function expectAt(player, offset) {
  await expect
    .poll(() => [player.offset, player.boardOffset, player.explained?.move.number])
    .toEqual([offset, offset, offset + 1n]);
}

describe('the visualizer', () => {
  it('opens a puzzle that is solved already', async () => {
    const { player } = await open('disks=3&from=C');
    expect(player.remaining).toBe(0n);
  });

  it('gives up propagation, and says so, when the goal is no tower', async () => {
    const visualizer = await open('disks=3&algorithm=propagation');
    setEnd(visualizer, 'to', 'ABC');
    expect(visualizer.player.algorithm).toBe('closed-form');
    expect(visualizer.notices.notice.text).toContain('needs a tower');
  });

  it.each([
    ['on the solution plays on along it', 'C', { puzzle: { from: 'AAA' }, offset: 1n }],
    ['off the solution plays on from there', 'B', { puzzle: { from: 'AAB' }, offset: 0n }],
  ])('handing over a game %s', async (_name, peg, view) => {
    const visualizer = await open('disks=3&rate=0.01');
    visualizer.setMode('play');
    visualizer.game.choose('A');
    visualizer.game.choose(peg);
    await handOver(visualizer);
    expect([visualizer.shown, visualizer.puzzle.from]).toEqual(['watch', 'AAA']);
    expect(visualizer.player.view).toMatchObject({ ...view, paused: false });
  });

  it('keeps a jump made before the first state, and withdraws "did not answer"', async () => {
    const first = await startService();
    const visualizer = await open('disks=3', new HanoiClient(first.url));
    await first.close();
    setDisks(visualizer, '5');
    visualizer.jump('20');
    await shuffle(visualizer);
    expect(visualizer.notices.problems).toEqual([expect.stringContaining('did not answer')]);
    await startService({ PORT: String(first.port) });
    await expectAt(visualizer.player, 20n);
    expect(visualizer.notices.problems).toEqual([]);
  });

  it('says so when a jump made before the first state lies past the end', async () => {
    const visualizer = await open('disks=3');
    setDisks(visualizer, '5');
    visualizer.jump('32');
    await expect
      .poll(() => visualizer.notices.problems)
      .toEqual([expect.stringContaining('from 0 to 31')]);
    await expectAt(visualizer.player, 0n);
  });

  it('drops a hint that a move has overtaken', async () => {
    const visualizer = await open('disks=3');
    visualizer.setMode('play');
    const asked = giveHint(visualizer);
    visualizer.game.choose('A');
    visualizer.game.choose('B');
    await asked;
    expect(visualizer.game.hint).toBeNull();
  });

  it('stops waiting for a hint when the game is left', async () => {
    const visualizer = await open('disks=3');
    visualizer.setMode('play');
    const asked = giveHint(visualizer);
    visualizer.setMode('watch');
    expect(visualizer.notices.waiting).toBeNull();
    await asked;
    expect(visualizer.game.hint).toBeNull();
  });

  it('starts a new game when the puzzle changes during one', async () => {
    const visualizer = await open('disks=3&offset=2');
    visualizer.setMode('play');
    setDisks(visualizer, '1');
    visualizer.game.choose('A');
    visualizer.game.choose('C');
    expect([visualizer.mode, visualizer.game.isSolved]).toEqual(['play', true]);
  });
});

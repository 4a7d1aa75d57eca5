import { describe, expect, it } from 'vitest';
import { sharedBrowser } from '../../support/browser.js';
import { sharedService } from '../../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

describe('the explanation', () => {
  it.each([
    ['closed-form', '.bit b', '1|1|0'],
    ['recursive', '.frames li', '1–2 B → C via A moves disk 2|1–3 A → C via B 2 disks back, to C'],
    ['recursive', '.node.current', '2B→C'],
    ['iterative', '.frames li', '1–2 B → C via A top: moves'],
    ['propagation', '.frames li', '1 on A out of the way|2 B → C free: moves|3 on C in place'],
  ])('of %s draws %s', async (algorithm, selector, expected) => {
    const { page, text } = await visit(service, '/?disks=3&offset=5&paused=true');
    await page.getByLabel('Algorithm').selectOption(algorithm);
    await expect.poll(text(selector)).toBe(expected);
    expect(await text('#panel, .explained')()).toBe(
      'Why this move comes next|Disk 2 from B to C move 6',
    );
  });

  it.each([
    ['CABBACB', true],
    ['AAAAAAA', false],
  ])('from %s warns of a transfer joined part-way: %s', async (from, isSaid) => {
    const { page, text } = await visit(
      service,
      `/?from=${from}&offset=1&algorithm=recursive&paused=true`,
    );
    await page.locator('.tree').waitFor();
    expect((await text('.panel')()).includes('skips its first half')).toBe(isSaid);
  });

  it('is of the move just made while playing, and of the next once paused', async () => {
    const { press, text } = await visit(service, '/?disks=3&offset=3&rate=0.01');
    const panel = text('#panel, .explained, .bit b');
    await expect.poll(panel).toBe('Why this move was just made|Disk 3 from A to C move 4|1|0|0');
    await press('Pause');
    await expect.poll(panel).toBe('Why this move comes next|Disk 1 from B to A move 5|1|0|1');
  });

  it('is of the last move at the end', async () => {
    const { text } = await visit(service, '/?disks=3&offset=7&paused=true');
    await expect
      .poll(text('#panel, .explained'))
      .toBe('Why this move was just made|Disk 1 from A to C move 7');
  });

  it('of the largest search is worked out in the browser', async () => {
    const { text } = await visit(service, '/?disks=10&pegs=4&rules=cyclic&paused=true');
    await expect.poll(text('.explained + p')).toContain('starts 1,166 moves from the goal');
  });

  it('of propagation scrolls to the disk that moves', async () => {
    const path = `/?disks=64&algorithm=propagation&paused=true&offset=${2n ** 40n - 1n}`;
    const { page } = await visit(service, path);
    const row = await page.locator('.frames [aria-current=true]').boundingBox();
    const list = await page.locator('.frames').boundingBox();
    expect(row.y).toBeGreaterThanOrEqual(list.y);
    expect(row.y + row.height).toBeLessThanOrEqual(list.y + list.height);
  });

  it('changes with the algorithm, which makes no move', async () => {
    const { choose, text } = await visit(service, '/?disks=3&offset=3&rate=0.01');
    await expect.poll(text('.count')).toBe('Move 4 of 7');
    await choose('Algorithm', 'recursive');
    await expect.poll(text('.node.current')).toBe('3A→C');
    expect(await text('.count')()).toBe('Move 4 of 7');
  });
});

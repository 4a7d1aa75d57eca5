import { expect, it } from 'vitest';
import { isInWindow, PHONE, sharedBrowser } from '../../support/browser.js';
import { sharedService } from '../../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

it.each([
  ['Start', ({ press }) => press('Start on B')],
  ['Goal', ({ press }) => press('Goal on B')],
  ['Random', ({ press }) => press('Random')],
  ['Disks', ({ enter }) => enter('Disks', '4')],
])('Undo brings back a game that %s cleared', async (_name, stray) => {
  const tab = await visit(service, '/?disks=9&mode=play');
  await tab.clickPegs('AC AB');
  await stray(tab);
  await expect.poll(tab.offset).toBe(0n);
  await tab.press('Undo');
  await expect.poll(tab.position).toBe('AAAAAAABC');
  expect([await tab.offset(), await tab.goal()]).toEqual([2n, 'CCCCCCCCC']);
});

it('a touch on the board applies a typed goal, and still lifts its disk', async () => {
  const { page, peg, goal, position } = await visit(service, '/?disks=3&mode=play', PHONE);
  await page.getByLabel('Goal position').fill('ABC');
  await peg('A').tap();
  await expect.poll(goal).toBe('ABC');
  await peg('B').tap();
  await expect.poll(position).toBe('AAB');
});

it('with no WebSocket, a perfect game is still called the fewest', async () => {
  const { page, clickPegs, message } = await visit(service, '/?disks=2&mode=play');
  await page.routeWebSocket(/stream/, (socket) => socket.close());
  await page.reload();
  await clickPegs('AB AC BC');
  await expect.poll(message).toContain('the fewest possible');
});

it("on a phone, a button above the board leads to the puzzle's settings", async () => {
  const { page, tap } = await visit(service, '/?mode=play', PHONE);
  const disks = page.getByLabel('Disks', { exact: true });
  expect(await isInWindow(disks)).toBe(false);
  await tap('Puzzle');
  await expect.poll(() => isInWindow(disks)).toBe(true);
});

import { deflateRawSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { HOST, sharedBrowser } from '../../support/browser.js';
import { HANOI, launch } from '../../support/process.js';
import { sharedService } from '../../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

const pack = (list) => deflateRawSync(list).toString('base64url');
const addressOf = (link) => link.slice(link.indexOf('/?'));

it("opens the command's link, with its options", async () => {
  const flags = ['--disks', '2', '--to', 'B', '--peg-names', 'süd,mitte & co,nord', '--json'];
  const { child, exited } = launch([...HANOI, 'verify', ...flags, '--link', service.url]);
  child.stdin.end('süd -> nord\nsüd -> mitte & co\nnord -> mitte & co\n');
  const { link } = JSON.parse((await exited).stdout);
  const { text, goal } = await visit(service, addressOf(link));
  await expect.poll(text('.verdict')).toBe('Solved in 3 moves, the fewest possible!');
  expect([await goal(), await text('.problem')()]).toEqual(['BB', '']);
});

it('copies a link that opens the list in another browser', async () => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { page, press } = await visit(service, '/', { permissions });
  // Only a secure page has a clipboard.
  await page.goto(`http://localhost:${service.port}/?disks=2&rules=cyclic&mode=check&firstPeg=1`);
  await page.getByLabel('Moves', { exact: true }).fill('1 -> 2\n1 -> 3');
  await press('Copy link');
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const { text } = await visit(service, addressOf(link));
  await expect.poll(text('.verdict')).toContain('Move 2 is illegal. The rules forbid');
});

it('over plain HTTP, shows the link, which the address holds too', async () => {
  const { page, press, text } = await visit(service, '/?disks=1&mode=check');
  await page.getByLabel('Moves', { exact: true }).fill('A->C');
  await press('Copy link');
  await expect.poll(text('.harmless')).toMatch(/This is the link: \S+#list=/);
  await page.waitForURL(/#list=/);
  await expect.poll((await visit(service, addressOf(page.url()))).message).toContain('Solved');
});

it('says that a list is too long for a link', async () => {
  const { page, press, text } = await visit(service, '/?disks=1&mode=check');
  const noise = Array.from({ length: 3000 }, (_, index) => Math.sin(index));
  await page.getByLabel('Moves', { exact: true }).fill(`A->C\n# ${noise.join()}`);
  await press('Copy link');
  await expect.poll(text('.harmless')).toContain('too long for a link');
});

it('opens a link that differs from the last in its list alone, and goes back', async () => {
  const { page, message } = await visit(service, `/?disks=1#list=${pack('A->C')}`);
  await expect.poll(message).toContain('Solved');
  await page.waitForURL(/rate=1.*#list=/);
  await page.goto(page.url().replace(/#.*/, `#list=${pack('A->B')}`));
  await expect.poll(message).toContain('comes no closer');
  await page.goBack();
  await expect.poll(message).toContain('Solved');
});

it.each([
  ['cut short', pack('A->B\nA->C\nB->C').slice(0, -6), 'damaged'],
  ['cut off at the list', '', 'damaged'],
  ['not compressed', btoa('A->B A->C B->C'), 'damaged'],
  ['too large', pack('A->C\n'.repeat(9_000_000)), 'up to 40 MB'],
])('a link that is %s says so', async (_name, packed, expected) => {
  const { page, message } = await visit(service, `/?disks=2&mode=check#list=${packed}`);
  await expect.poll(message).toContain(expected);
  await page.getByLabel('Moves', { exact: true }).fill('A->B A->C B->C');
  await expect.poll(message).toContain('Solved');
});

it('opens a game, at the start or within the solution', async () => {
  const { page, clickPegs, position, message } = await visit(service, '/?disks=3&mode=play');
  await clickPegs('AB');
  await expect.poll(position).toBe('AAB');
  await page.goto(`http://${HOST}:${service.port}/?disks=3&mode=play&offset=6`);
  await clickPegs('AC');
  await expect.poll(message).toContain("after the solver's 6 moves");
});

it("takes Python's True and False", async () => {
  const link = '/?disks=3&paused=True&embed=True&extract=False';
  const { page, text } = await visit(service, link);
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  expect([await text('.problem')(), await page.locator('.masthead').count()]).toEqual(['', 0]);
});

import { describe, expect, it } from 'vitest';
import { PHONE, sharedBrowser, SIDEWAYS_PHONE } from '../support/browser.js';
import { sharedService } from '../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

const SCATTERED = 'AB'.repeat(32);

/** The parts of the stage that lie outside the window, or under something else. */
function hiddenParts(page) {
  return page.evaluate(() => {
    const floor = document.querySelector('.plinth').getBoundingClientRect().top + 1;
    const parts =
      '.count, .disk, .plinth small span, .arrow, .message, .stage button, .stage input';
    return [...document.querySelectorAll(parts)]
      .filter((part) => {
        const { left, right, top, bottom, height } = part.getBoundingClientRect();
        const lowest = part.matches('.disk') ? floor : innerHeight;
        return left < 0 || top < 0 || right > innerWidth || bottom > lowest || height < 2;
      })
      .map((part) => part.outerHTML);
  });
}

describe.each([
  ['1366x650', { viewport: { width: 1366, height: 650 } }],
  ['700x650', { viewport: { width: 700, height: 650 } }],
  ['360x740', PHONE],
  ['740x360', SIDEWAYS_PHONE],
])('at %s', (_size, device) => {
  it.each([
    `from=${'CAB'.repeat(7)}`,
    `disks=64&rules=cyclic&to=${SCATTERED}&offset=${10n ** 26n}`,
    'disks=64&pegs=8&offset=200',
  ])('the board, the count and the controls of %s fit in every mode', async (query) => {
    const { page, press } = await visit(service, `/?paused=true&${query}`, device);
    await page.locator('.explained').waitFor();
    expect(await hiddenParts(page)).toEqual([]);
    for (const mode of ['Play it yourself', 'Check a solution']) {
      await press(mode);
      await page.getByRole('button', { name: mode, pressed: true }).waitFor();
      expect(await hiddenParts(page)).toEqual([]);
    }
  });

  it('the largest of 64 disks is seen to cross, and thin disks are labelled where it matters', async () => {
    const path = `/?disks=64&paused=true&offset=${2n ** 63n - 1n}`;
    const { page, press, position, text } = await visit(service, path, device);
    await page.locator('.explained').waitFor();
    await press('Step forward');
    await expect.poll(position).toBe(`C${'B'.repeat(63)}`);
    expect(await text('.disk.moving')()).toBe('64');
    expect(await text('.disk span:visible')()).toBe('1|63|64');
    expect(await hiddenParts(page)).toEqual([]);
  });
});

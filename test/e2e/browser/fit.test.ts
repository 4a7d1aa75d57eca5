import { describe, expect, it } from 'vitest';
import { isInWindow, PHONE, sharedBrowser, SIDEWAYS_PHONE } from '../../support/browser.js';
import { sharedService } from '../../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

const SCATTERED = 'AB'.repeat(32);

/** The parts of the stage that lie outside the window, or under something else. */
function hiddenParts(page) {
  return page.evaluate(() => {
    const floor = document.querySelector('.base').getBoundingClientRect().top + 1;
    const parts = '.count, .disk, .base small span, .arrow, .message, .stage button, .stage input';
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

  it('a live run that was left fits too', async () => {
    const { page, press } = await visit(service, '/?disks=64&rules=cyclic&startAt=0', device);
    await press('Pause');
    await page.getByRole('button', { name: 'Back to live' }).waitFor();
    expect(await hiddenParts(page)).toEqual([]);
  });

  it("the Jump field shows all of the legend's number", async () => {
    const { page } = await visit(service, '/?disks=64&paused=true', device);
    await page.locator('.explained').waitFor();
    const field = page.getByLabel('Jump to move');
    await field.fill('18,446,744,073,709,551,615');
    expect(await field.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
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

  it.each([24, 64])('the label of a lifted disk, one of %i, stays on the board', async (disks) => {
    const { page, clickPegs } = await visit(service, `/?disks=${disks}&mode=play`, device);
    await clickPegs('A');
    await page.locator('.disk.moving').waitFor();
    await page.waitForFunction(() => document.getAnimations().length === 0);
    const label = await page.locator('.disk.moving span').boundingBox();
    expect(label.y).toBeGreaterThanOrEqual((await page.locator('.board').boundingBox()).y);
  });
});

it('on a phone, a move and its reason are seen together', async () => {
  const { page } = await visit(service, '/', PHONE);
  await page
    .locator('.explained + p')
    .evaluate((reason) => reason.scrollIntoView({ block: 'end' }));
  expect(await isInWindow(page.locator('.board'))).toBe(true);
});

it.each([16, 24, 32])(
  'with text of %i px on a phone, the masthead overlaps nothing',
  async (size) => {
    const { page } = await visit(service, '/', PHONE);
    const browser = await page.context().newCDPSession(page);
    await browser.send('Page.setFontSizes', { fontSizes: { standard: size } });
    const misfits = await page.locator('.masthead').evaluate((masthead) => {
      const room = masthead.getBoundingClientRect();
      return [...masthead.querySelectorAll('h1, a, button')]
        .filter((part) => {
          const { top, right, bottom } = part.getBoundingClientRect();
          const isOutside = top < room.top || right > room.right || bottom > room.bottom;
          return isOutside || part.scrollWidth > part.clientWidth;
        })
        .map((part) => part.textContent);
    });
    expect(misfits).toEqual([]);
  },
);

it("the call tree's labels are as large as the text beside them", async () => {
  const { page, text } = await visit(service, '/', { viewport: { width: 1280, height: 720 } });
  const size = await page
    .locator('.node .pegs')
    .first()
    .evaluate((label) => parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a);
  expect(size).toBeGreaterThan(14);
  expect(await text('#recent')()).toBe('Recent moves newest first');
});

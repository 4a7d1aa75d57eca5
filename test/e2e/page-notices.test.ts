import { describe, expect, it } from 'vitest';
import { isInWindow, PHONE, sharedBrowser, SIDEWAYS_PHONE } from '../support/browser.js';
import { sharedService, startService } from '../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

function controlsUnder(notice) {
  return notice.evaluate((element) => {
    const cover = element.getBoundingClientRect();
    return [...document.querySelectorAll('a, button, input, select, summary, textarea')]
      .filter((control) => {
        const { left, right, top, bottom } = control.getBoundingClientRect();
        const overlaps =
          left < cover.right && right > cover.left && top < cover.bottom && bottom > cover.top;
        return overlaps && !element.contains(control);
      })
      .map((control) => control.outerHTML);
  });
}

describe.each([
  ['1366x650', { viewport: { width: 1366, height: 650 } }],
  ['360x740', PHONE],
  ['740x360', SIDEWAYS_PHONE],
])('at %s', (_size, device) => {
  it("a link's problems are in sight, and cover no control", async () => {
    const { page } = await visit(service, '/?paused=true&rate=fast&colour=red', device);
    const notice = page.locator('.problem');
    expect(await isInWindow(notice)).toBe(true);
    expect(await controlsUnder(notice)).toEqual([]);
  });

  it.each(['Disks', 'Goal position', 'Jump to move'])(
    'a problem with %s is in sight together with its field, and covers no control',
    async (field) => {
      const { page, enter } = await visit(service, '/', device);
      await enter(field, '-1');
      const notice = page.locator('.problem');
      expect(await isInWindow(notice)).toBe(true);
      expect(await isInWindow(page.getByLabel(field, { exact: true }))).toBe(true);
      expect(await controlsUnder(notice)).toEqual([]);
    },
  );

  it('an outage covers no control, not even the pegs of a game', async () => {
    const own = await startService();
    const { page, press, peg } = await visit(own, '/', device);
    await press('Play it yourself');
    await peg('A').waitFor();
    await own.close();
    const notice = page.locator('.outage');
    expect(await isInWindow(notice)).toBe(true);
    expect(await controlsUnder(notice)).toEqual([]);
  });
});

import { describe, expect, it } from 'vitest';
import { isInWindow, PHONE, sharedBrowser, SIDEWAYS_PHONE } from '../../support/browser.js';
import { sharedService, startService } from '../../support/service.js';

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

describe('a notice', () => {
  it("speaks of the page's controls", async () => {
    const { enter, text } = await visit(service);
    await enter('Goal position', 'D');
    await expect.poll(text('.problem p')).toContain('Pegs set to 4');
    await enter('Goal position', '3');
    await expect.poll(text('.problem p')).toContain('Give a letter');
  });

  it('of a full service does not ask to try again, which the page does itself', async () => {
    const own = await startService({ MAX_STREAMS: '1' });
    await (await visit(own)).page.locator('.explained').waitFor();
    await expect
      .poll((await visit(own)).text('.outage'))
      .toBe('The service cannot take this viewer just now. Reconnecting…');
  });

  it('is not red where nothing went wrong', async () => {
    const { enter, text } = await visit(service, '/?disks=3&algorithm=propagation');
    await enter('Goal position', 'ABC');
    await expect.poll(text('.problem.harmless')).toContain('needs a tower');
  });

  it('of a refused jump ends with the next step', async () => {
    const { page, enter, press, text } = await visit(service);
    await page.locator('.explained').waitFor();
    await enter('Jump to move', '99');
    await expect.poll(text('.problem')).toContain('from 0 to 15');
    await press('Step forward');
    await expect.poll(text('.problem')).toBe('');
  });
});

import { describe, expect, it } from 'vitest';
import { sharedBrowser } from '../support/browser.js';
import { sharedService } from '../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

const MONKS = '/?disks=64&rate=1&startAt=1883-01-01T00:00:00Z';

/** How many moves a tab is from where the monks are now. */
async function gapToMonks({ offset }) {
  const seconds = (Date.now() - Date.UTC(1883, 0)) / 1000;
  return Math.abs(Number(await offset()) - seconds);
}

/** Presses the button, and returns the address in the link that it gives. */
async function share({ press, text }) {
  await press('Watch together');
  await expect.poll(text('.harmless p')).toContain('startAt=');
  return /\/\?\S+/.exec(await text('.harmless p')())[0];
}

describe('Watch together', () => {
  it('gives a link at which a late viewer sees the same move', async () => {
    const host = await visit(service, '/?disks=20&offset=1000&rate=2');
    const address = await share(host);
    await expect.poll(host.offset).toBeGreaterThan(1004n);
    await expect.poll(() => host.page.url()).toContain(address);
    const guest = await visit(service, address);
    await expect.poll(async () => (await guest.offset()) - (await host.offset())).toBe(0n);
    expect(await guest.message()).toBe(await host.message());
    expect(await share(guest)).toBe(address);
  });

  it('explains the first move to a viewer who comes early', async () => {
    const { page } = await visit(service, `/?disks=3&startAt=${Date.now() + 3_600_000}`);
    await expect.poll(() => page.getByText('Why this move comes next').count()).toBe(1);
  });

  it.each([-3_600_000, 3_600_000])('carries on, on a clock that is %i ms out', async (error) => {
    const host = await visit(service, '/?disks=20&offset=1000&rate=1&paused=true');
    await host.page.clock.setSystemTime(Date.now() + error);
    await share(host);
    await expect.poll(host.offset).toBeGreaterThan(1001n);
    expect(await host.offset()).toBeLessThan(2000n);
  });

  it('copies the link, and starts a finished run again', async () => {
    const host = await visit(service, '/', { permissions: ['clipboard-read', 'clipboard-write'] });
    // Only a secure page has a clipboard.
    await host.page.goto(`http://localhost:${service.port}/?disks=9&offset=511`);
    await expect.poll(host.text('.time-left')).toBe('Solved');
    const address = await share(host);
    expect(address).toContain('offset=0&');
    expect(await host.page.evaluate(() => navigator.clipboard.readText())).toContain(address);
  });

  it('asks for another speed than max', async () => {
    const { press, text } = await visit(service, '/?rate=max&paused=true');
    await press('Watch together');
    await expect.poll(text('.harmless')).toContain('Choose another');
  });
});

describe('a live run', () => {
  it.each([
    ['a pause', ({ press }) => press('Pause')],
    ['a scrub', ({ page }) => page.getByLabel('Timeline').click()],
    ['a new speed', ({ page }) => page.getByLabel('Speed').press('End')],
    ['a game', ({ press }) => press('Play it yourself').then(() => press('Watch'))],
    ['a restart and a reload', ({ page, press }) => press('Restart').then(() => page.reload())],
  ])('is left by %s, and joined again by one button', async (_name, leave) => {
    const tab = await visit(service, MONKS);
    await expect.poll(() => gapToMonks(tab)).toBeLessThan(2);
    await leave(tab);
    await expect.poll(tab.message).toBe('You left the live run.');
    await expect.poll(() => tab.parameter('startAt')).toBeNull();
    await expect.poll(() => gapToMonks(tab)).toBeGreaterThan(2);
    await tab.press('Back to live');
    await expect.poll(() => gapToMonks(tab)).toBeLessThan(2);
    await expect.poll(tab.message).toContain('Live since');
    await expect.poll(() => tab.parameter('startAt')).toBe('1883-01-01T00:00:00.000Z');
  });

  it('outlasts another algorithm and a reload, but not another puzzle', async () => {
    const tab = await visit(service, MONKS);
    await tab.choose('Algorithm', 'iterative');
    await tab.page.reload();
    await expect.poll(() => gapToMonks(tab)).toBeLessThan(2);
    await tab.enter('Disks', '30');
    await expect.poll(tab.message).toBe('');
    await expect.poll(tab.offset).toBeLessThan(1000n);
  });

  it.each([
    ['2999-06-01T00:00Z', /^Live from .*2999/, 0n],
    ['0', /^The live run has ended/, 7n],
  ])('that starts at %s says where it stands', async (startAt, status, expected) => {
    const { text, message, offset } = await visit(service, `/?disks=3&startAt=${startAt}`);
    await expect.poll(text('.count')).toContain('of 7');
    expect([await message(), await offset()]).toEqual([expect.stringMatching(status), expected]);
  });
});

import jsQR from 'jsqr';
import { describe, expect, it } from 'vitest';
import { faultsOf, isInWindow, PHONE, sharedBrowser } from '../../support/browser.js';
import { sharedService, startService } from '../../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

const MONKS = '/?disks=64&rate=1&startAt=1883-01-01T00:00:00Z';

/** How many moves a tab is from where the monks are now. */
async function gapToMonks({ offset }) {
  const seconds = (Date.now() - Date.UTC(1883, 0)) / 1000;
  return Math.abs(Number(await offset()) - seconds);
}

/** The address in the link that the dialog shows. */
async function linkIn({ page }) {
  return `/${new URL(await page.getByLabel('Link', { exact: true }).inputValue()).search}`;
}

async function share(tab, delay = 'Now') {
  await tab.press('Watch together');
  await tab.choose('When it starts', delay);
  await tab.press('Start the run');
  return linkIn(tab);
}

/** Reads the code from a screenshot, as a camera would see it. */
async function scan(page) {
  const png = await page.locator('.qr-code').screenshot();
  const { data, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const pixels = canvas.getImageData(0, 0, image.width, image.height).data;
      return { data: [...pixels], width: image.width, height: image.height };
    },
    [...png],
  );
  const options = { inversionAttempts: 'dontInvert' };
  return jsQR(new Uint8ClampedArray(data), width, height, options)?.data;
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
    await guest.press('Watch together');
    expect(await linkIn(guest)).toBe(address);
  });

  it('counts down for everyone, and then gets out of the way', async () => {
    const host = await visit(service, '/?disks=20&rate=1');
    const guest = await visit(service, await share(host, 'In 10 seconds'));
    await expect.poll(guest.text('.countdown')).toMatch(/^Starts in 0:0\d$/);
    expect(await host.text('.share .countdown')()).toMatch(/^Starts in 0:\d\d$/);
    const start = await guest.offset();
    await expect.poll(guest.message).toContain('Live since');
    await expect.poll(() => host.page.locator('.share').count()).toBe(0);
    await expect.poll(host.offset).toBeGreaterThan(start);
  });

  it.each([
    ['a projector', { viewport: { width: 1366, height: 650 }, colorScheme: 'dark' }],
    ['a phone', PHONE],
  ])('shows a QR code of the link on %s, and scrolls nothing', async (_name, options) => {
    const host = await visit(service, '/?disks=4&paused=true', options);
    const address = await share(host, 'In 5 minutes');
    expect(await scan(host.page)).toBe(new URL(address, host.page.url()).href);
    expect(await faultsOf(host.page)).toEqual([]);
    await host.press('Close');
    expect(await isInWindow(host.page.locator('.stage'))).toBe(true);
  });

  it('offers a viewer who has paused the way back, or a run with a new link', async () => {
    const tab = await visit(service, MONKS);
    await tab.press('Pause');
    await tab.press('Watch together');
    await tab.press('Rejoin the live run');
    expect(await linkIn(tab)).toContain('startAt=1883');
    expect(await tab.text('.new-link')()).toBe('');
    await tab.press('New run…');
    await tab.press('Start a new run');
    expect(await linkIn(tab)).not.toContain('startAt=1883');
    expect(await tab.text('.new-link')()).toContain('This is a new link');
  });

  it('explains to a late viewer the move that the others have just seen', async () => {
    const tab = await visit(service, `/?disks=5&rate=0.01&startAt=${Date.now() - 250_000}`);
    await expect.poll(tab.text('#panel')).toBe('Why this move was just made');
    expect([await tab.offset(), await tab.text('.explained .note')()]).toEqual([3n, 'move 3']);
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
    expect(await host.text('.share')()).toContain('works only on this computer');
    await host.press('Copy');
    await expect.poll(host.text('.share .primary')).toBe('Copied');
    expect(await host.page.evaluate(() => navigator.clipboard.readText())).toContain(address);
  });

  it('asks for another speed than max', async () => {
    const { press, text } = await visit(service, '/?rate=max&paused=true');
    await press('Watch together');
    await expect.poll(text('.share')).toContain('Choose another');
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

  it('is not called live during an outage', async () => {
    const replica = await startService();
    const tab = await visit(replica, MONKS);
    await expect.poll(() => gapToMonks(tab)).toBeLessThan(2);
    await replica.close();
    await expect.poll(tab.message).toContain('Not live just now');
    expect(await tab.page.locator('.following').count()).toBe(0);
    await startService({ PORT: String(replica.port) });
    await expect.poll(tab.message).toContain('Live since');
  });

  it('connects again as soon as it notices a silent connection', async () => {
    const tab = await visit(service, MONKS);
    let [connections, silenced] = [0, 0];
    await tab.page.routeWebSocket(/stream/, (socket) => {
      const number = ++connections;
      socket.connectToServer().onMessage((message) => number > silenced && socket.send(message));
    });
    await tab.page.reload();
    await expect.poll(() => gapToMonks(tab)).toBeLessThan(2);
    silenced = connections;
    await expect.poll(() => connections).toBe(silenced + 1);
    await expect.poll(() => gapToMonks(tab)).toBeLessThan(2);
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

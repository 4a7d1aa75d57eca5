import { describe, expect, it } from 'vitest';
import { PHONE, sharedBrowser, slowStream } from '../../support/browser.js';
import { sharedService } from '../../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

describe('playback', () => {
  it('opens paused, plays to the end, and plays again', async () => {
    const { page, press, position, text, consoleErrors, requests } = await visit(service);
    await expect.poll(text('.count')).toBe('Move 0 of 15');
    expect(await position()).toBe('AAAA');

    await page.getByLabel('Speed').press('End');
    await press('Play');
    await expect.poll(text('.time-left')).toBe('Solved');
    await expect.poll(position).toBe('CCCC');

    await page.getByLabel('Speed').press('Home');
    await press('Play');
    await expect.poll(text('.count')).toBe('Move 1 of 15');

    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    expect(new Set(requests.map((url) => new URL(url).hostname))).toEqual(new Set(['hanoi.test']));
    expect(consoleErrors).toEqual([]);
  });

  it('steps both ways, by button and by key, and lists the recent moves', async () => {
    const { page, press, position, text } = await visit(service, '/?disks=3&paused=true');
    await expect.poll(text('.count')).toBe('Move 0 of 7');
    await press('Step back');
    await press('Step forward');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    await expect.poll(text('.recent li')).toBe('1 C → B 3|2 A → B 2|1 A → C 1');
    await expect.poll(position).toBe('ABB');

    await press('Step back');
    await page.keyboard.press('ArrowLeft');
    await expect.poll(text('.recent li')).toBe('1 A → C 1');
    await expect.poll(position).toBe('AAC');
    await page.keyboard.press('r');
    await expect.poll(text('.count')).toBe('Move 0 of 7');
  });

  it('keeps its shortcuts after a click, and leaves a control its keys after Tab', async () => {
    const { page, press, offset, text, parameter } = await visit(
      service,
      '/?disks=5&offset=9&rate=0.01&paused=true',
    );
    await expect.poll(offset).toBe(9n);
    await page.getByLabel('Algorithm').dispatchEvent('pointerdown');
    await page.getByLabel('Algorithm').focus();
    await page.getByLabel('Algorithm').selectOption('recursive');
    await expect.poll(text('.node.current')).not.toBe('');
    await page.keyboard.press('ArrowRight');
    await expect.poll(offset).toBe(10n);

    await press('Restart');
    await page.keyboard.press('Space');
    await expect.poll(() => parameter('paused')).toBe('false');

    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    await expect.poll(() => parameter('paused')).toBe('true');
    expect(await page.locator(':focus').getAttribute('title')).toBe('Step back (←)');
  });

  it('keeps its controls alive at full speed, and after a restart in mid-run', async () => {
    const { page, press, offset, position, text } = await visit(service, '/?disks=64&rate=max');
    await expect.poll(offset).toBeGreaterThan(100_000n);
    await expect.poll(text('.time-left')).toMatch(/years left/);
    await page.keyboard.press('Space');
    await expect.poll(text('#panel')).toBe('Why this move comes next');
    // The moves that were under way still arrive, so the service is asked anew each time.
    const isRight = async () => {
      const { body } = await service.http.get(`/v1/position?disks=64&offset=${await offset()}`);
      return body.position === (await position());
    };
    await expect.poll(isRight).toBe(true);

    await press('Play');
    await page.getByLabel('Speed').press('Home');
    await press('Restart');
    await expect.poll(offset).toBeLessThan(10n);
    await press('Pause');
    await press('Restart');
    await press('Step forward');
    await expect.poll(offset).toBe(1n);
  });

  it('jumps to an exact move of 64 disks', async () => {
    const { enter, press, offset, position, text, parameter } = await visit(service, '/?disks=64');
    await expect.poll(text('.time-left')).toBe('585 billion years left at this speed');

    await enter('Jump to move', '9,223,372,036,854,775,807');
    await expect.poll(position).toBe(`A${'B'.repeat(63)}`);
    await expect
      .poll(text('.explained'))
      .toBe('Disk 64 from A to C move 9,223,372,036,854,775,808');
    await press('Step forward');
    await expect.poll(position).toBe(`C${'B'.repeat(63)}`);
    await expect.poll(() => parameter('offset')).toBe('9223372036854775808');

    await enter('Jump to move', String(2n ** 64n));
    await expect.poll(text('[role=alert]')).toContain('from 0 to 18,446,744,073,709,551,615');
    expect(await offset()).toBe(2n ** 63n);
  });

  it('scrubs, and keeps its connection however fast', async () => {
    const { page, offset, text } = await visit(service, '/?disks=64&paused=true');
    await expect.poll(text('.count')).toContain(' of ');
    let reconnections = 0;
    page.on('websocket', () => reconnections++);

    await page.getByLabel('Timeline').evaluate((slider: HTMLInputElement) => {
      for (let tick = 0; tick <= 512; tick++) {
        slider.valueAsNumber = tick;
        slider.dispatchEvent(new Event('input'));
      }
    });
    await expect.poll(offset).toBe(2n ** 63n);
    await page.getByLabel('Timeline').press('End');
    await expect.poll(text('.time-left')).toBe('Solved');
    expect(reconnections).toBe(0);
  });

  it.each([
    ['lifts, crosses and drops a disk', 'rate=0.1', 'no-preference', [4]],
    ['does not animate under reduced motion', 'rate=0.1', 'reduce', []],
    ['does not animate at speed', 'rate=100', 'no-preference', []],
  ] as const)('%s', async (_name, rate, reducedMotion, expected) => {
    const path = `/?disks=64&paused=true&${rate}`;
    const { page, press, offset, text } = await visit(service, path, { reducedMotion });
    await expect.poll(text('.count')).toContain(' of ');
    await page.evaluate(() => {
      const corners: number[] = [];
      Object.assign(window, { corners });
      Element.prototype.animate = (keyframes) => {
        corners.push((keyframes as Keyframe[]).length);
        return new Animation();
      };
    });
    await press('Play');
    await expect.poll(offset).toBeGreaterThan(0n);
    expect([...new Set(await page.evaluate<number[]>('corners'))]).toEqual(expected);
  });
});

describe('no press is lost', () => {
  it.each(['Play', 'Step forward'])('when %s is tapped straight after typing', async (name) => {
    const { page, tap, text } = await visit(service, '/?paused=true&rate=0.01', PHONE);
    await page.getByLabel('Disks').fill('6');
    await tap(name);
    await expect.poll(text('.count')).toBe('Move 1 of 63');
  });

  it('just after the algorithm changed, on a slow link', async () => {
    const { page, choose, press, offset } = await visit(service, '/?offset=3&paused=true');
    const link = await slowStream(page);
    link.hold();
    await choose('Algorithm', 'iterative');
    await press('Step forward');
    link.release();
    await expect.poll(offset).toBe(4n);
  });

  it.each([
    ['Disks', '6', 'Move 1 of 63'],
    ['Jump to move', '6', 'Move 7 of 15'],
  ])('to the field %s, after Enter', async (field, value, expected) => {
    const { page, enter, text } = await visit(service);
    await expect.poll(text('.count')).toBe('Move 0 of 15');
    await enter(field, value);
    await page.keyboard.press('ArrowRight');
    await expect.poll(text('.count')).toBe(expected);
  });
});

it('says that a frozen service is not answering, clear of the controls', async () => {
  const { page, text } = await visit(service, '/?disks=30&rate=10', PHONE);
  const link = await slowStream(page);
  link.hold();
  await expect.poll(text('.outage')).toBe('The service is not answering.');
  const notice = await page.locator('.outage').boundingBox();
  expect(notice.y + notice.height).toBeLessThan((await page.locator('.base').boundingBox()).y);
  link.release();
  await expect.poll(text('.outage')).toBe('');
});

it('gives the right time left when paused just after a stall', async () => {
  const { page, press, text, offset } = await visit(service, '/?disks=64&rate=2');
  const link = await slowStream(page);
  link.hold();
  await expect.poll(text('.outage')).not.toBe('');
  const stalledAt = await offset();
  link.release();
  await expect.poll(offset).toBeGreaterThan(stalledAt);
  await press('Pause');
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  expect(await text('.time-left')()).toContain('292 billion years');
});

import { describe, expect, it } from 'vitest';
import { sharedBrowser, stopClock } from '../../support/browser.js';
import { sharedService, startService } from '../../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

describe('choosing a puzzle', () => {
  it('takes the disks, a start and a goal, and marks the goal', async () => {
    const { page, enter, press, position, goal, text } = await visit(service);
    await enter('Disks', '6');
    await press('Start on B');
    await press('Goal on A');
    await expect.poll(position).toBe('BBBBBB');
    await expect.poll(goal).toBe('AAAAAA');
    expect(await text('.base > p')()).toBe('A Goal|B |C ');

    await enter('Start position', 'abb');
    await enter('Goal position', '[[2,1],[3],[]]');
    await expect.poll(text('.count')).toBe('Move 0 of 5');
    await expect.poll(position).toBe('ABB');
    expect(await goal()).toBe('BAA');
    expect(await text('.base > p')()).toBe('A Goal 2 1|B Goal 3|C ');
    expect(await page.getByLabel('Disks').inputValue()).toBe('3');
  });

  it('draws a random start that a link keeps', async () => {
    const { press, position, parameter } = await visit(service, '/?disks=40&paused=true');
    await press('Random');
    await expect.poll(() => parameter('from')).toMatch(/^[ABC]{40}$/);
    await expect.poll(position).toBe(parameter('from'));
  });

  it('says what is wrong with a typed value, and keeps the puzzle', async () => {
    const { page, enter, press, position, text } = await visit(service);
    await enter('Disks', '65');
    await expect.poll(text('[role=alert]')).toContain('from 1 to 64');
    await expect.poll(() => page.getByLabel('Disks').inputValue()).toBe('4');
    await enter('Start position', 'AXB');
    await expect.poll(text('[role=alert]')).toMatch(/^Start must be .* got "AXB"/);
    await page.keyboard.press('Tab');
    expect(await page.getByLabel('Start position').inputValue()).toBe('AXB');
    expect(await position()).toBe('AAAA');
    await press('Dismiss');
    await expect.poll(text('[role=alert]')).toBe('');
    expect(await page.getByLabel('Start position').inputValue()).toBe('AAAA');
  });

  it('keeps what is being typed while moves arrive', async () => {
    const { page, offset } = await visit(service, '/?disks=30&rate=100');
    await page.getByLabel('Start position').fill('AB');
    const typedAt = await offset();
    await expect.poll(offset).toBeGreaterThan(typedAt + 10n);
    expect(await page.getByLabel('Start position').inputValue()).toBe('AB');
  });
});

describe('links', () => {
  it('hold the view', async () => {
    const first = await visit(service);
    await first.press('Goal on B');
    await expect.poll(first.text('.count')).toBe('Move 0 of 15');
    await first.page.getByLabel('Speed').press('ArrowRight');
    await first.enter('Jump to move', '8');
    const search = '?disks=4&from=A&to=B&algorithm=recursive&offset=8&rate=2&paused=true';
    await expect.poll(() => new URL(first.page.url()).search).toBe(search);

    const second = await visit(service, `/${search}`);
    await expect
      .poll(second.text('.count, .time-left, .rate'))
      .toBe('Move 8 of 15|4 seconds left at this speed|2 moves/s');
    expect(await second.position()).toBe('BCCC');
  });

  it.each([
    ['disks=1000', 'disks must be a whole number from 1 to 64'],
    ['offset=16', 'offset must be from 0 to 15'],
    ['rate=fast', 'rate must be'],
    ['from=<img src=x>', '"<img src=x>"'],
    ['to=ABCA&algorithm=propagation', 'recursive or iterative for this puzzle'],
  ])('with %s say so, and still open', async (query, problem) => {
    const { press, offset, text } = await visit(service, `/?paused=true&${query}`);
    await expect.poll(text('[role=alert]')).toContain(problem);
    await expect.poll(text('.count')).toContain('Move 0 of');
    await press('Step forward');
    await expect.poll(offset).toBe(1n);
  });
});

describe('the place', () => {
  it('outlasts the chosen peg, a reload, and Back and Forward', async () => {
    const { page, press, enter, text } = await visit(service);
    await expect.poll(text('.count')).toBe('Move 0 of 15');
    await enter('Jump to move', '8');
    await press('Start on A');
    await press('Step forward');
    await page.reload();
    await expect.poll(text('.count')).toBe('Move 9 of 15');

    await enter('Disks', '5');
    await press('Step forward');
    await page.goBack();
    await expect.poll(text('.count')).toBe('Move 9 of 15');
    await page.goForward();
    await expect.poll(text('.count')).toBe('Move 1 of 31');
  });
});

describe('Back', () => {
  it.each([
    ['Disks', 'ArrowUp'],
    ['Pegs', 'ArrowDown'],
  ])('skips the puzzles that stepping through %s only passed', async (field, key) => {
    const { page, text, parameter } = await visit(service);
    const linger = await stopClock(page);
    const name = field.toLowerCase();
    const step = async (times) => {
      for (let time = 0; time < times; time++) {
        const before = parameter(name);
        await page.getByLabel(field, { exact: true }).press(key);
        await expect.poll(() => parameter(name)).not.toBe(before);
      }
    };
    await step(2);
    const lookedAt = page.url();
    await linger();
    await step(3);

    await page.goBack();
    expect(page.url()).toBe(lookedAt);
    await page.goBack();
    await expect.poll(text('.count')).toBe('Move 0 of 15');
  });

  it('keeps a game, however soon it was left', async () => {
    const { page, press, enter, clickPegs, position } = await visit(service);
    await stopClock(page);
    await press('Play it yourself');
    await enter('Disks', '2');
    await clickPegs('AB');
    await enter('Disks', '3');
    await expect.poll(position).toBe('AAA');
    await page.goBack();
    await expect.poll(position).toBe('AB');
  });
});

describe('a lost connection', () => {
  it('is said, and play carries on from the same move when the service returns', async () => {
    const first = await startService();
    const { page, offset, text } = await visit(first, '/?disks=30&offset=1000&rate=30');
    await expect.poll(offset).toBeGreaterThan(1000n);
    await first.close();
    await expect.poll(text('.outage')).toContain('Reconnecting');

    const stoppedAt = await offset();
    const resumedAt = new Set();
    page.on('websocket', (socket) =>
      resumedAt.add(new URL(socket.url()).searchParams.get('offset')),
    );
    await startService({ PORT: String(first.port) });
    await expect.poll(offset).toBeGreaterThan(stoppedAt);
    expect([...resumedAt]).toEqual([String(stoppedAt)]);
    expect(await text('.outage')()).toBe('');
  });
});

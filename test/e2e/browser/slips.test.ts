import { describe, expect, it } from 'vitest';
import { fingerOn, middleOf, PHONE, sharedBrowser } from '../../support/browser.js';
import { sharedService } from '../../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

describe('going back to the last hint', () => {
  /** Its second move takes the game past the search's reach. */
  async function strayGame(options = {}) {
    const tab = await visit(service, '/?pegs=5&mode=play&from=EECCCCCCCCCCC', options);
    await tab.page.keyboard.type('cbeacebe');
    await expect.poll(tab.offset).toBe(4n);
    return { ...tab, offer: tab.page.getByRole('button', { name: /^Go back/ }) };
  }

  it('is undone in one step, also after a move and a reload', async () => {
    const { page, press, offer, offset, position, message } = await strayGame();
    await press('Hint');
    await offer.click();
    await expect.poll(message).toContain('Undo brings back');
    await press('Hint');
    await expect.poll(message).toContain('Move disk');
    const [, from, to] = /from (.) to (.)/.exec(await message());
    await page.keyboard.type(from + to);
    await page.reload();
    await page.keyboard.type('uu');
    await expect.poll(offset).toBe(4n);
    await expect.poll(position).toBe('EACCCCCCCCCEE');
  });

  it('is not pressed by the second half of a double tap', async () => {
    const { page, tap, offer, offset } = await strayGame(PHONE);
    // Stops the page's animations, so that the second tap comes no time after the first.
    const screen = await page.context().newCDPSession(page);
    await screen.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await tap('Hint');
    const { x, y } = await middleOf(offer);
    await page.touchscreen.tap(x, y);
    await page.keyboard.type('ec');
    await expect.poll(offset).toBe(5n);
  });
});

it.each([
  ['its button', ({ press }) => press('Back to your game'), 'goBack'],
  ['Back', ({ page }) => page.goBack(), 'goForward'],
])('the history rewinds no game that was taken back by %s', async (_name, takeBack, travel) => {
  const tab = await visit(service, '/?disks=3&mode=play');
  await tab.clickPegs('AB');
  await tab.press('Solve from here');
  await expect.poll(tab.message).toBe('The solver took over.');
  await takeBack(tab);
  await tab.clickPegs('AC');
  await tab.page[travel]();
  await tab.clickPegs('BC');
  await expect.poll(tab.position).toBe('ACC');
  expect(await tab.offset()).toBe(3n);
});

describe.each([
  ['closed with Esc', (menu) => menu.click().then(() => menu.page().keyboard.press('Escape'))],
  ['reached by keyboard', (menu) => menu.focus()],
])('a menu that was %s', (_name, leave) => {
  it.each(['Rules', 'Pegs', 'Algorithm'])('%s takes no key of a game', async (name) => {
    const { page, position, parameter } = await visit(service, '/?disks=3&mode=play');
    await leave(page.getByLabel(name, { exact: true }));
    for (const key of ['ArrowRight', '5', 'i', 'a', 'c']) await page.keyboard.press(key);
    await expect.poll(position).toBe('AAC');
    expect(['rules', 'pegs'].map(parameter)).toEqual([null, null]);
    expect(await page.getByLabel('Algorithm').inputValue()).toBe('closed-form');
  });

  it('leaves → to the board', async () => {
    const { page, text } = await visit(service);
    await leave(page.getByLabel('Algorithm'));
    await page.keyboard.press('ArrowRight');
    await expect.poll(text('.count')).toBe('Move 1 of 15');
    expect(await page.getByLabel('Algorithm').inputValue()).toBe('recursive');
  });
});

it('a menu that was clicked and closed leaves Space to the board', async () => {
  const { page, offset } = await visit(service);
  await page.getByLabel('Algorithm').click();
  for (const key of ['Escape', 'Space']) await page.keyboard.press(key);
  await expect.poll(offset).toBeGreaterThan(0n);
});

describe('a finger', () => {
  it.each([
    ['beside', ({ x, y, height }) => ({ x: x - 8, y: y + height / 2 })],
    ['above', ({ x, y, width }) => ({ x: x + width / 2, y: y - 8 })],
  ])('just %s a small disk lifts it', async (_name, near) => {
    const { page, peg, position } = await visit(service, '/?disks=8&mode=play', PHONE);
    const { x, y } = near(await page.locator('.disk').first().boundingBox());
    const stroke = await fingerOn(page);
    await stroke({ x, y }, { x, y: y - 25 }, { x, y: y - 50 }, await middleOf(peg('C')));
    await expect.poll(position).toBe('AAAAAAAC');
  });

  it.each([
    ['slants', (step) => 25 * step],
    ['curves', (step) => 8 * step * (step - 1)],
  ])('that %s up from the bottom disk makes no move', async (_name, rise) => {
    const { page, position, offset } = await visit(service, '/?disks=8&mode=play', PHONE);
    const { x, y } = await middleOf(page.locator('.disk').last());
    const stroke = await fingerOn(page);
    await stroke(...[0, 1, 2, 3, 4].map((step) => ({ x: x + 30 * step, y: y - rise(step) })));
    await page.keyboard.type('ac');
    await expect.poll(position).toBe('AAAAAAAC');
    expect(await offset()).toBe(1n);
  });
});

it('Jump forgets its last number', async () => {
  const { page, text } = await visit(service, '/?disks=8&paused=true');
  for (const move of ['10', '5']) {
    await page.getByLabel('Jump to move').click();
    await page.keyboard.type(`${move}\n`);
    await expect.poll(text('.count')).toBe(`Move ${move} of 255`);
  }
});

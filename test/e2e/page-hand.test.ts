import { describe, expect, it } from 'vitest';
import { PHONE, sharedBrowser } from '../support/browser.js';
import { sharedService } from '../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

async function startGame(query, options = {}) {
  const tab = await visit(service, `/?paused=true&${query}`, options);
  await expect.poll(tab.text('.count')).toContain(' of ');
  await tab.press('Play it yourself');
  await tab.peg('A').waitFor();
  return { ...tab, message: tab.text('.message') };
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

describe('playing by hand', () => {
  it('is won by clicking', async () => {
    const { clickPegs, position, message } = await startGame('disks=3');
    await clickPegs('AC AB CB AC BA BC AC');
    await expect.poll(message).toBe('Solved in 7 moves, the fewest possible!');
    await expect.poll(position).toBe('CCC');
  });

  it('is won by keyboard', async () => {
    const { page, peg, message } = await startGame('disks=2');
    await peg('A').press('Enter');
    await peg('C').press('Space');
    for (const key of ['a', 'Escape', 'c', 'b', '1', '3', 'B', 'C']) await page.keyboard.press(key);
    await expect.poll(message).toBe('Solved in 4 moves. It can be done in 3.');
  });

  it('drags with a mouse, and puts back a disk dropped where it was', async () => {
    const { page, peg, position, offset, message } = await startGame('disks=2');
    const [a, b] = [await middleOf(peg('A')), await middleOf(peg('B'))];
    for (const end of [a, b]) {
      await page.mouse.move(a.x, a.y);
      await page.mouse.down();
      await page.mouse.move(b.x, b.y, { steps: 4 });
      await expect.poll(position).toBe('AB');
      await page.mouse.move(end.x, end.y);
      await page.mouse.up();
      await expect.poll(message).toContain('Drag a disk');
    }
    await expect.poll(offset).toBe(1n);
  });

  it('taps and drags by touch', async () => {
    const { page, peg, position, offset } = await startGame('disks=2', PHONE);
    await peg('A').tap();
    await peg('B').tap();
    await expect.poll(position).toBe('AB');

    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', await middleOf(peg('A')));
    await touch('touchMove', await middleOf(peg('B')));
    await touch('touchMove', await middleOf(peg('C')));
    await touch('touchEnd');
    await expect.poll(offset).toBe(2n);
    await expect.poll(position).toBe('CB');
  });

  it('says why a move is illegal, and undoes', async () => {
    const { clickPegs, press, position, message } = await startGame('disks=3');
    await clickPegs('B');
    await expect.poll(message).toBe('Peg B is empty.');
    await clickPegs('AC AC');
    await expect.poll(message).toBe('Disk 2 cannot go on the smaller disk 1, on C.');
    await clickPegs('AB CB');
    await press('Undo');
    await expect.poll(position).toBe('ABC');
    await press('Start over');
    await expect.poll(position).toBe('AAA');
  });

  it('hints, and lets the solver take over', async () => {
    const { clickPegs, press, position, message, text } = await startGame('disks=3&rate=max');
    await clickPegs('AB');
    await press('Hint');
    await expect.poll(message).toBe('Move disk 1 from B to C. The goal is 7 moves away.');
    expect(await text('.peg-buttons button')()).toBe('|From|To');

    await press('Solve from here');
    await expect.poll(text('.time-left')).toBe('Solved');
    await expect.poll(text('.recent li')).toContain('2 A → B 2');
    await expect.poll(position).toBe('CCC');
  });

  it('goes back to the start that a hand-over replaced', async () => {
    const { page, clickPegs, press, position, parameter, text } =
      await startGame('disks=3&rate=0.01');
    await clickPegs('AB');
    await press('Solve from here');
    await expect.poll(() => parameter('from')).toBe('AAB');
    await page.goBack();
    await expect.poll(text('.count')).toBe('Move 0 of 7');
    await expect.poll(position).toBe('AAA');
    expect(parameter('from')).toBe('A');
  });

  it('starts where the solver was, and gives that back', async () => {
    const { clickPegs, press, position, text } = await startGame('disks=3&offset=3');
    await clickPegs('BC');
    await expect.poll(position).toBe('ABC');
    await press('Watch');
    await expect.poll(text('.count')).toBe('Move 3 of 7');
    await expect.poll(position).toBe('ABB');
  });
});

import { describe, expect, it } from 'vitest';
import { fingerOn, middleOf, PHONE, sharedBrowser } from '../../support/browser.js';
import { sharedService } from '../../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

async function startGame(query, options = {}) {
  const tab = await visit(service, `/?paused=true&${query}`, options);
  await expect.poll(tab.text('.count')).toContain(' of ');
  await tab.press('Play it yourself');
  await tab.peg('A').waitFor();
  return tab;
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

    const stroke = await fingerOn(page);
    await stroke(await middleOf(peg('A')), await middleOf(peg('B')), await middleOf(peg('C')));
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
    expect(await text('.columns > div')()).toBe('|From|To');

    await press('Solve from here');
    await expect.poll(text('.time-left')).toBe('Solved');
    await expect.poll(text('.recent li')).toContain('2 A → B 2');
    await expect.poll(position).toBe('CCC');
  });

  it.each([
    ['its button', ({ press }) => press('Back to your game')],
    ['Back', ({ page }) => page.goBack()],
  ])('keeps the puzzle when the solver takes over, and returns by %s', async (_name, goBack) => {
    const tab = await startGame('disks=3&rate=max');
    await tab.clickPegs('AB');
    await tab.press('Solve from here');
    await expect.poll(tab.position).toBe('CCC');
    expect(await tab.page.getByLabel('Start position').inputValue()).toBe('AAA');
    await goBack(tab);
    await expect.poll(tab.text('.count')).toBe('Your moves 1');
    await expect.poll(tab.position).toBe('AAB');
    expect(tab.parameter('from')).toBe('A');
  });

  it('names the algorithm that has taken over, until it is taken back', async () => {
    const tab = await startGame('disks=5&pegs=4');
    const algorithm = () => tab.page.getByLabel('Algorithm').inputValue();
    await tab.clickPegs('AB BC CD');
    await tab.press('Solve from here');
    await expect.poll(algorithm).toBe('search');
    await tab.press('Back to your game');
    await expect.poll(algorithm).toBe('frame-stewart');
  });

  it.each(['Start over', 'Start on A'])('%s brings back the tower after watching', async (name) => {
    const { page, press, position, text } = await startGame('disks=3&offset=3');
    await expect.poll(position).toBe('ABB');
    await press(name);
    await expect.poll(() => page.url()).toContain('offset=0');
    await expect.poll(position).toBe('AAA');
    expect(await text('.progress')()).toBe('Your moves 0');
  });

  it('hints while the wrong disk is lifted', async () => {
    const { clickPegs, press, message } = await startGame('disks=3');
    await clickPegs('AC C');
    await press('Hint');
    await expect.poll(message).toContain('Put disk 1 back. Move disk 2 from A to B.');
  });

  it('lets a swipe scroll the page, and makes no move of it', async () => {
    const { page, peg, offset, message } = await startGame('disks=3', PHONE);
    await peg('A').tap();
    const { x, y } = await middleOf(peg('B'));
    const stroke = await fingerOn(page);
    await stroke(...[0, 1, 2, 3, 4].map((step) => ({ x: x + 15 * step, y: y - 40 * step })));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect([await offset(), await message()]).toEqual([0n, expect.stringContaining('is up')]);
  });

  it('lets a finger lift a top disk straight up, and carry it across', async () => {
    const { page, peg, position } = await startGame('disks=3', PHONE);
    const [disk, c] = [await middleOf(page.locator('.disk').first()), await middleOf(peg('C'))];
    const stroke = await fingerOn(page);
    await stroke(disk, { ...disk, y: disk.y - 30 }, { ...disk, y: disk.y - 60 }, c);
    await expect.poll(position).toBe('AAC');
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  it('says that the solver made the first moves', async () => {
    const { clickPegs, message } = await startGame('disks=3&offset=5');
    await clickPegs('BC AC');
    await expect
      .poll(message)
      .toBe("Solved in 2 moves, the fewest possible! That is after the solver's 5 moves.");
  });

  it('shows that a hint is on its way, and leaves a lifted disk in the air', async () => {
    const { page, press, peg, clickPegs, message } = await startGame('disks=3');
    const asked = new Promise((resolve) => void page.route('**/v1/hint?*', resolve));
    await press('Hint');
    await expect.poll(message).toBe('Waiting for a hint…');
    await clickPegs('A');
    await (await asked).continue();
    await expect.poll(message).toContain('Move disk 1 from A to C');
    expect(await peg('A').getAttribute('aria-pressed')).toBe('true');
  });

  it('shows a win, though a hint is still on its way', async () => {
    const { page, press, clickPegs, message } = await startGame('disks=1');
    await page.route('**/v1/hint?*', () => {});
    await press('Hint');
    await expect.poll(message).toBe('Waiting for a hint…');
    await clickPegs('AB');
    await expect.poll(message, { timeout: 5000 }).toContain('Drag a disk');
    await clickPegs('BC');
    await expect.poll(message).toContain('Solved in 2 moves');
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

describe('no input is lost', () => {
  it('to a tap that slips', async () => {
    const { page, peg, position } = await startGame('disks=3', PHONE);
    const stroke = await fingerOn(page);
    for (const [name, slip] of [
      ['A', 10],
      ['C', 10],
      ['A', 0],
      ['B', 40],
    ]) {
      const { x, y } = await middleOf(peg(name));
      await stroke({ x, y }, { x: x + slip, y: y + slip / 2 });
    }
    await expect.poll(position).toBe('ABC');
  });

  it('to a tap that follows a quick drag', async () => {
    const { page, peg, position, offset } = await startGame('disks=3', PHONE);
    const stroke = await fingerOn(page);
    const [a, b, c] = await Promise.all(['A', 'B', 'C'].map((name) => middleOf(peg(name))));
    const undo = await middleOf(page.getByRole('button', { name: 'Undo' }));
    const across = (from, to) =>
      [0, 1, 2, 3, 4].map((step) => ({ ...from, x: from.x + ((to.x - from.x) * step) / 4 }));
    await stroke(...across(a, c));
    await stroke(a);
    await stroke(b);
    await stroke(...across(c, a));
    await stroke(undo);
    await expect.poll(async () => [await position(), await offset()]).toEqual(['ABC', 2n]);
  });

  it('to a field, after Enter', async () => {
    const { page, enter, position } = await startGame('disks=3');
    await enter('Start position', 'BB');
    await page.keyboard.type('bc');
    await expect.poll(position).toBe('BC');
    expect(await page.getByLabel('Start position').inputValue()).toBe('BB');
  });

  it('to the Disks field, after a click on its spinner', async () => {
    const { page, position } = await startGame('disks=4');
    const field = page.getByLabel('Disks', { exact: true });
    const { width, height } = await field.boundingBox();
    await field.click({ position: { x: width - 16, y: height / 2 - 4 } });
    await expect.poll(position).toBe('AAAAA');
    await page.keyboard.type('13');
    await expect.poll(position).toBe('AAAAC');
    expect(await field.inputValue()).toBe('5');
  });

  it('to a key that is held', async () => {
    const { page, position } = await startGame('disks=3');
    for (const key of 'aabbb') await page.keyboard.down(key);
    await expect.poll(position).toBe('AAB');
    expect(await page.locator('.peg-buttons [aria-pressed=true]').count()).toBe(0);
  });

  it('and a drop far outside the board makes no move', async () => {
    const { page, peg, message, offset } = await startGame('disks=3');
    const [a, c] = [await middleOf(peg('A')), await middleOf(peg('C'))];
    await page.mouse.move(a.x, a.y);
    await page.mouse.down();
    await page.mouse.move(c.x, 5, { steps: 4 });
    await expect.poll(message).toContain('is up');
    await page.mouse.up();
    await expect.poll(message).toContain('Drag a disk');
    expect(await offset()).toBe(0n);
  });
});

describe('a game is not lost', () => {
  it.each([
    ['the chosen start', ({ press }) => press('Start on A')],
    ['the chosen goal', ({ press }) => press('Goal on C')],
    ['a reload', ({ page }) => page.reload()],
    [
      'a slow reload while the solver plays, and Undo',
      async ({ page, press, offset }) => {
        await press('Watch');
        await press('Play');
        await page.route('**/?*', (route) => setTimeout(() => void route.continue(), 1500));
        await page.reload();
        await expect.poll(offset).toBeGreaterThan(0n);
        await press('Play it yourself');
        await press('Undo');
      },
    ],
    [
      'the API link and Back',
      async ({ page }) => {
        await page.getByRole('link', { name: 'API' }).click();
        await page.waitForURL(/docs/, { waitUntil: 'commit' });
        await page.goBack();
      },
    ],
    [
      'another puzzle and Back',
      async ({ page, press, goal }) => {
        await press('Goal on B');
        await expect.poll(goal).toBe('BBB');
        await page.goBack();
      },
    ],
    [
      'Start over and Undo',
      async ({ press }) => {
        await press('Start over');
        await press('Undo');
      },
    ],
    [
      'Watch',
      async ({ press }) => {
        await press('Watch');
        await press('Play it yourself');
      },
    ],
    [
      'watching some moves, and Undo',
      async ({ press, offset }) => {
        await press('Watch');
        await press('Step forward');
        await expect.poll(offset).toBe(1n);
        await press('Play it yourself');
        await press('Undo');
      },
    ],
  ])('to %s', async (_name, act) => {
    const tab = await startGame('disks=3');
    await tab.clickPegs('AB AC');
    await act(tab);
    await expect.poll(tab.text('.count')).toBe('Your moves 2');
    await tab.clickPegs('BC');
    await expect.poll(tab.position).toBe('ACC');
  });
});

import { describe, expect, it } from 'vitest';
import { isInWindow, PHONE, sharedBrowser, stopClock } from '../../support/browser.js';
import { textbook } from '../../support/oracle.js';
import { sharedService } from '../../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

const SHORTEST = 'A->C\nA->B\nC->B\nA->C\nB->A\nB->C\nA->C';

async function check(list, query = 'disks=3') {
  const tab = await visit(service, `/?paused=true&rate=max&${query}`);
  await tab.press('Check a solution');
  const box = tab.page.getByLabel('Moves', { exact: true });
  await box.fill(list);
  const pointedLine = () =>
    box.evaluate(({ style }) => Number(style.getPropertyValue('--row')) + 1);
  /** The text under a band that is narrower than its line, if that is in sight. */
  const pointedText = () =>
    box.evaluate(({ style, clientWidth }) => {
      const [start, length] = ['--start', '--length'].map((name) =>
        parseFloat(style.getPropertyValue(name)),
      );
      const [before, marked] = [...document.querySelector('.ruler').childNodes].slice(-2);
      const isInSight = start >= 0 && start + length <= clientWidth;
      return isInSight && `${before.textContent.slice(-6)}[${marked.textContent}]`;
    });
  return { ...tab, box, pointedLine, pointedText, verdict: tab.text('.verdict') };
}

describe('checking a solution', () => {
  it('replays a list with the usual controls, and keeps it over a reload', async () => {
    const { page, box, press, position, pointedLine, verdict, text } = await check(SHORTEST);
    await expect.poll(verdict).toBe('Solved in 7 moves, the fewest possible!');
    await press('Play');
    await expect.poll(text('.time-left')).toBe('Solved');
    await page.keyboard.press('ArrowLeft');
    await page.reload();
    await expect.poll(position).toBe('CCA');
    expect([await box.inputValue(), await pointedLine()]).toEqual([SHORTEST, 6]);
  });

  it('marks the first wasted move', async () => {
    const { page, press, message, verdict, offset } = await check(`A->C\nC->B\nB->A\n${SHORTEST}`);
    await expect.poll(verdict).toBe('Solved in 10 moves. It can be done in 7.');
    expect(await page.locator('.timeline .wasted').getAttribute('style')).toContain('--at: 0.2');
    await press('First wasted: move 2');
    await expect.poll(message).toBe('Move 2 is the first that comes no closer to the goal.');
    expect(await offset()).toBe(2n);
  });

  it('stops at an illegal move, shows why, and lets the solver finish', async () => {
    const { page, press, message, pointedLine, position, text } =
      await check('A->B\nA->C\nC->B\nB->A');
    await press('Play');
    await expect.poll(text('.count, .columns > div')).toBe('Move 2 of 2||To|From');
    expect(await message()).toBe(
      'Move 3 is illegal. Disk 2 cannot go on the smaller disk 1, on B.',
    );
    expect(await pointedLine()).toBe(3);

    await press('Let the solver finish');
    await expect.poll(position).toBe('CCC');
    await page.goBack();
    await expect.poll(message).toContain('Move 3 is illegal');
  });

  it('leaves the puzzle as it was set when the solver finishes a list', async () => {
    const { page, box, press, position, message, verdict, parameter } = await check(
      'A->C\nA->C',
      'disks=4',
    );
    await press('Let the solver finish');
    await expect.poll(position).toBe('CCCC');
    expect([await page.getByLabel('Start position').inputValue(), parameter('from')]).toEqual([
      'AAAA',
      'A',
    ]);
    await press('Back to your list');
    await expect.poll(message).toContain('Move 2 is illegal');

    await press('Let the solver finish');
    await expect.poll(position).toBe('CCCC');
    await box.fill((await service.http.get('/v1/solution?disks=4&format=text')).text);
    await expect.poll(verdict).toBe('Solved in 15 moves, the fewest possible!');
    await expect.poll(position).toBe('AAAA');
  });

  it.each([
    ['an illegal move', 7, 'C->A', 'Move 101 is illegal'],
    ['an illegal move of a text too long to edit', 16, 'C->A', 'Move 101 is illegal'],
    ['an unreadable move', 7, 'B-> ?', 'cannot be read'],
  ])('marks %s within one line, and brings it into view', async (_name, disks, bad, expected) => {
    const moves = textbook(disks).map(({ from, to }) => `${from}->${to}`);
    const { press, page, verdict, pointedText } = await check('', `disks=${disks}`);
    const [from, to] = moves[99].split('->');
    // The disk that was just moved is the larger one, so the move before cannot be made again.
    const wrong = bad === 'C->A' ? `${to}->${'ABC'.replace(from, '').replace(to, '')}` : bad;
    const buffer = Buffer.from(moves.with(100, wrong).join(', '));
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
    await expect.poll(verdict).toContain(expected);
    await expect.poll(pointedText).toContain(`[${wrong}`);
    await press('Step forward');
    await expect.poll(pointedText).toBe(`[${moves[0]}]`);
  });

  it('shows the feedback, and a position that is claimed falsely', async () => {
    const list = 'A->B\n[2] [1] []\nA->C\n[] [2] [1]\nB->C\n[] [] [2, 1]';
    const { press, text, message, pointedLine, position } = await check(list, 'disks=2');
    await expect.poll(text('.findings p')).toContain('The position on line 4 is not the one');
    await press('False position: line 4');
    await expect.poll(message).toBe('Line 4 shows a position that the moves do not lead to.');
    await expect.poll(position).toBe('CB');
    expect(await pointedLine()).toBe(4);
  });

  it('with the map open, leads to the box and gives the reason for a refusal', async () => {
    const { page, press, text } = await check('');
    await press('Map');
    await press('Enter a list');
    await page.locator('textarea:focus').waitFor();
    await page.keyboard.insertText('A->C\nA->\nC->B');
    await press('Map');
    await page.locator('.map').waitFor();
    expect(await text('.findings')()).toContain('not one whole move');
  });

  it.each([3, 20])('flags the first wasted move on the map of %i disks', async (disks) => {
    const { page, press } = await check('A->B\nB->A', `disks=${disks}`);
    await press('Map');
    expect((await page.locator('.map .wasted').boundingBox()).width).toBeGreaterThan(10);
  });

  it('keeps the options open while the names of the pegs are emptied', async () => {
    const { page, verdict } = await check('', 'disks=1&pegNames=x,y,z');
    await page.getByLabel('Names of the pegs').fill('');
    await page.getByLabel('Moves', { exact: true }).fill('A->C');
    await expect.poll(verdict).toContain('Solved');
    expect(await page.getByLabel('Names of the pegs').isVisible()).toBe(true);
  });

  it('lifts nothing for a move that names the wrong disk, and marks that disk', async () => {
    const { page, press, text } = await check('Move disk 1 from A to B\nMove disk 3 from A to C');
    await press('Illegal: move 2');
    await expect.poll(text('.illegal .disk.moving')).toBe('3');
    const centreOf = async (disk) => {
      const { x, width } = await page
        .locator('.disk b')
        .nth(disk - 1)
        .boundingBox();
      return Math.round(x + width / 2);
    };
    expect(await centreOf(2)).toBe(await centreOf(3));
  });

  it('does not call a list solved that goes on illegally from the goal', async () => {
    const { press, position, text } = await check(`${SHORTEST}\nA->C`);
    await press('Illegal: move 8');
    await expect.poll(position).toBe('CCC');
    expect(await text('.time-left')()).toBe('The replay ends here');
  });

  it('takes a paste anywhere on the page', async () => {
    const { page, press, text } = await visit(service, '/?disks=3&paused=true');
    await press('Check a solution');
    await page.evaluate((list) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', list);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, SHORTEST);
    await expect.poll(text('.verdict')).toContain('Solved in 7 moves');
  });

  it('keeps a long list for every entry of the history', async () => {
    const { page, press, text } = await visit(service, '/?disks=15&paused=true');
    const linger = await stopClock(page);
    await press('Check a solution');
    const buffer = Buffer.from((await service.http.get('/v1/solution?disks=15&format=text')).text);
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'list.txt', mimeType: 'text/plain', buffer });
    for (const disks of ['14', '13', '12']) {
      await expect.poll(text('.verdict')).not.toBe('');
      await linger();
      await page.getByLabel('Disks', { exact: true }).fill(disks);
      await page.keyboard.press('Enter');
      await page.waitForURL(new RegExp(`disks=${disks}`));
    }
    for (let back = 0; back < 3; back++) await page.goBack();
    await expect.poll(text('.verdict')).toContain('Solved in 32,767 moves');
  });

  it('shows a phone the way to the box, until there is a list', async () => {
    const { page, tap, text } = await visit(service, '/?disks=1&paused=true', PHONE);
    await tap('Check a solution');
    const [way, box] = [
      page.getByRole('button', { name: 'Enter a list' }),
      page.getByLabel('Moves', { exact: true }),
    ];
    expect([await isInWindow(way), await isInWindow(box)]).toEqual([true, false]);
    await way.tap();
    expect(await isInWindow(box)).toBe(true);
    await page.keyboard.type('A->C');
    await expect.poll(text('.verdict')).toContain('Solved in 1 move');
    expect(await way.count()).toBe(0);
  });

  it("says why the solver cannot finish past the search's reach, and finishes from before", async () => {
    const { press, position, text } = await check(
      'A->B\nA->C\nB->C\nA->B\nC->B',
      'disks=19&pegs=4',
    );
    await press('Let the solver finish');
    await expect.poll(text('.harmless')).toContain('a position that has a hint');
    await press(/^Go back/);
    await expect.poll(position).toBe('D'.repeat(19));
  });

  it('fits the longest counts on a phone', async () => {
    const link = `/?disks=64&rules=adjacent&paused=true&offset=${10n ** 30n}`;
    const { page, text } = await visit(service, link, PHONE);
    await expect.poll(text('.recent .note')).toContain('…');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      PHONE.viewport.width,
    );
  });

  it('points out a line that cannot be read, and keeps it text', async () => {
    const { page, pointedLine, verdict } = await check('A->C\nA->B\nC-> <img>\nA->C');
    await expect.poll(verdict).toBe('Line 3 cannot be read.');
    expect(await pointedLine()).toBe(3);
    expect(await page.locator('img').count()).toBe(0);
  });

  it('offers the option that the reader asks for', async () => {
    const { page, verdict, text } = await check('[[1, 1, 2]]', 'disks=1&from=B');
    await expect.poll(text('.findings')).toContain('“Number of peg A” set to 0');
    await page.getByLabel('Number of peg A').selectOption('0');
    await expect.poll(verdict).toContain('Solved in 1 move');
  });

  it("does not take the list's own words for advice", async () => {
    const { page, verdict } = await check('A->C\nA-> firstPeg\nC->B');
    await expect.poll(verdict).toBe('Line 2 cannot be read.');
    expect(await page.getByLabel('Number of peg A').isVisible()).toBe(false);
  });

  it("reads a program's output by the names of its pegs", async () => {
    const { page, verdict, text } = await check(
      'Hanoi!\nSchijf 1 van links naar midden\nSchijf 2 van links naar rechts\nSchijf 1 van midden naar rechts',
      'disks=2',
    );
    await expect
      .poll(text('.findings'))
      .toContain('can be read with “Names of the pegs” set to links,midden,rechts');
    await page.getByLabel('Names of the pegs').fill('links,midden,rechts');
    await expect.poll(verdict).toContain('Solved in 3 moves');
    expect(await text('.findings p')()).toContain('passed over 1 other line');
  });

  it.each([
    [
      'First moves = [[1, 0, 1]] came to mind, but no.\nmoves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]',
      'line 2',
    ],
    [
      '<think>\nA->C\nA->B\nNo: that ends on B.\n</think>\n1. Move disk 1 from A to B\n2. Move disk 2 from A to C\n3. Move disk 1 from B to C',
      'lines 6 to 8',
    ],
  ])('finds the list in an answer, and says which it graded (%#)', async (answer, lines) => {
    const { verdict, text } = await check(answer, 'disks=2');
    await expect.poll(verdict).toContain('Solved in 3 moves');
    expect(await text('.findings')()).toContain(`Graded the moves on ${lines},`);
  });

  it('asks for a pattern, and keeps it in the link', async () => {
    const list = 'disc 1 => (A, B)\ndisc 2 => (A, C)\ndisc 1 => (B, C)';
    const { page, verdict, text } = await check(list, 'disks=2');
    await expect.poll(text('.findings')).toContain('“disc {disk} => ({from}, {to})”');
    await page.getByLabel('How a move is written').fill('({from}, {to})');
    await expect.poll(verdict).toContain('Solved in 3 moves');
    await expect.poll(() => page.url()).toMatch(/pattern=.*#list=/);
    await page.goto(page.url());
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await expect.poll(verdict).toContain('Solved in 3 moves');
  });

  it('offers the number of disks that a list does solve', async () => {
    const { press, verdict } = await check(SHORTEST, 'disks=4');
    await expect.poll(verdict).toContain('Unfinished after 7 moves');
    await press('It solves 3 disks: check that');
    await expect.poll(verdict).toContain('the fewest possible');
  });

  it.each([
    ['disks=3&pegs=4&to=C', 'AB AD AC DC BC', 'Solved in 5 moves, the fewest possible!'],
    ['disks=1&rules=adjacent', 'AC', 'Move 1 is illegal. The rules forbid'],
    ['disks=3&to=B', SHORTEST, 'the tower stands on C, and the goal is B'],
  ])('grades by the puzzle %s', async (query, list, expected) => {
    await expect.poll((await check(list, query)).verdict).toContain(expected);
  });

  it('takes a long file that is dropped on the page', async () => {
    const { page, text } = await visit(service, '/?disks=16&paused=true');
    const dataTransfer = await page.evaluateHandle(async () => {
      const list = await (await fetch('v1/solution?disks=16&format=text')).blob();
      const transfer = new DataTransfer();
      transfer.items.add(new File([list], 'moves.txt'));
      return transfer;
    });
    await page.locator('.stage').dispatchEvent('drop', { dataTransfer });
    await expect.poll(text('.verdict')).toBe('Solved in 65,535 moves, the fewest possible!');
  });
});

describe('a refusal', () => {
  it('is graded with one button, also where the list then fails', async () => {
    const list = textbook(3)
      .map(({ disk, from, to }) => `ring ${disk} => (${from}, ${to})`)
      .slice(0, 6);
    const { page, press, verdict } = await check(list.join('\n'));
    await press('Read it that way');
    await expect.poll(verdict).toMatch(/^Unfinished after 6 moves/);
    await page.reload();
    await expect.poll(verdict).toMatch(/^Unfinished after 6 moves/);
  });

  it('keeps the suggested names of the disks in the link', async () => {
    const list = textbook(3).map(
      ({ disk, from, to }) => `Move disk ${4 - disk} from ${from} to ${to}`,
    );
    const { page, press, verdict, parameter } = await check(list.join('\n'));
    await press('Read it that way');
    await expect.poll(() => parameter('diskNames')).toBe('3,2,1');
    await page.reload();
    await expect.poll(verdict).toBe('Solved in 7 moves, the fewest possible!');
  });
});

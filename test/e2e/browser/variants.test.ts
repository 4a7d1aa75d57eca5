import { describe, expect, it } from 'vitest';
import { sharedBrowser } from '../../support/browser.js';
import { sharedService } from '../../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

describe('a variant', () => {
  it('is chosen on the page, kept by its link, and outlasts other changes', async () => {
    const { page, choose, enter, press, goal, text, parameter } = await visit(service);
    await choose('Pegs', '4');
    await expect.poll(text('.count')).toBe('Move 0 of 9');
    await expect.poll(goal).toBe('DDDD');
    await enter('Disks', '10');
    await expect.poll(text('.count')).toBe('Move 0 of 49');
    await press('Random');
    await expect.poll(() => parameter('algorithm')).toBe('search');
    expect(parameter('pegs')).toBe('4');

    await choose('Pegs', '3');
    await press('Start on A');
    await choose('Rules', 'cyclic');
    await enter('Disks', '3');
    await expect.poll(text('.count')).toBe('Move 0 of 21');
    await expect.poll(() => page.url()).toContain('?disks=3&rules=cyclic&from=A&to=C&');
    expect(await page.locator('#rules option').count()).toBe(3);
    await page.getByLabel('Allowed moves: A to B, B to C, C to A').waitFor();

    await choose('Pegs', '4');
    await page.getByLabel('Allowed moves: A to B, B to C, C to D, D to A').waitFor();
    await enter('Goal position', 'DB');
    await expect.poll(text('.count')).toBe('Move 0 of 8');
  });

  it("shows a link's list of moves as one more rule, and draws each between its pegs", async () => {
    const { page, text } = await visit(service, '/?paused=true&pegs=4&rules=AB,BC,CA,BD,DB');
    expect(await text('#rules option')()).toBe('Classic|Adjacent|Cyclic|5 moves: AB BC BD CA DB');
    const drawn = await page.locator('.arrows').evaluate((arrows) => {
      const { left, width } = arrows.getBoundingClientRect();
      const pegAt = (x) => 'ABCD'[Math.floor((4 * (x - left)) / width)];
      return Array.from(arrows.querySelectorAll('i'), (head) => {
        const curve = head.parentElement.getBoundingClientRect();
        const ends = [pegAt(curve.left), pegAt(curve.right)];
        return (head.matches('.left') ? ends.reverse() : ends).join('');
      });
    });
    expect(drawn.sort()).toEqual(['AB', 'BC', 'BD', 'CA', 'DB']);
  });

  it.each([
    ['disks=2&rules=adjacent', '1 A → B → C moves disk 1|1–2 A → B → C 1 disk aside', 'CC'],
    ['disks=2&pegs=4', '1 A → B moves disk 1|1–2 A → D via BC parks 1 on B', 'DD'],
    [
      'from=DA&pegs=4',
      '1 A → D leaves 0|1 A → B leaves 1|1 A → C leaves 1|2 D → B leaves 2|2 D → C leaves 2',
      'DD',
    ],
  ])('%s is explained and played', async (query, rows, end) => {
    const { press, position, text } = await visit(service, `/?paused=true&rate=max&${query}`);
    await expect.poll(text('.frames li')).toBe(rows);
    await press('Play');
    await expect.poll(position).toBe(end);
  });

  it("speaks of the search's last move, and not of a goal that is still away", async () => {
    const { text } = await visit(service, '/?from=DA&pegs=4');
    await expect.poll(text('.time-left')).toBe('Solved');
    await expect.poll(text('.explained + p')).toContain('This move starts 1 move from the goal');
  });

  it('gives the chosen algorithm back, when a puzzle can use it again', async () => {
    const { page, choose } = await visit(service);
    const algorithm = () => page.getByLabel('Algorithm').inputValue();
    await choose('Algorithm', 'iterative');
    await choose('Pegs', '4');
    await expect.poll(algorithm).toBe('frame-stewart');
    await choose('Pegs', '3');
    await expect.poll(algorithm).toBe('iterative');
  });

  it('takes a jump of 31 digits', async () => {
    const { enter, text } = await visit(service, '/?disks=64&rules=adjacent&paused=true');
    await enter('Jump to move', String(3n ** 64n - 1n));
    await expect.poll(text('.time-left')).toBe('Solved');
  });

  it('refuses a forbidden move by hand, and hints within the rules', async () => {
    const { press, clickPegs, message } = await visit(
      service,
      '/?disks=1&rules=adjacent&paused=true',
    );
    await press('Play it yourself');
    await clickPegs('AC');
    await expect.poll(message).toContain('forbid a move from A to C');
    await press('Hint');
    await expect.poll(message).toBe('Move disk 1 from A to B. The goal is 2 moves away.');
  });

  it('gives H to the eighth peg, and ? to the hint', async () => {
    const { page, press, message } = await visit(service, '/?disks=1&pegs=8&paused=true');
    await press('Play it yourself');
    await page.keyboard.press('?');
    await expect.poll(message).toContain('from A to H');
    await page.keyboard.type('ah');
    await expect.poll(message).toBe('Solved in 1 move, the fewest possible!');
  });

  it("says where the search's reach ends, and what is only the best known", async () => {
    const { press, enter, message, text } = await visit(service, '/?disks=12&pegs=5&paused=true');
    await expect.poll(text('.count')).toBe('Move 0 of 47, the best known');
    await press('Random');
    await expect.poll(text('[role=alert]')).toContain('up to 11');
    await enter('Start position', 'ABCDEABCDEAB');
    await expect.poll(message).toContain('up to 11');

    await press('Play it yourself');
    await press('Hint');
    await expect.poll(text('.harmless')).toContain('11 scattered disks. Use fewer disks, or');
  });

  it.each(['Hint', 'Solve from here'])(
    'past the reach, %s says why a game off the solution gets no help, and leads back',
    async (button) => {
      const path = '/?disks=19&pegs=4&paused=true';
      const { press, clickPegs, message, text } = await visit(service, path);
      await press('Play it yourself');
      for (const left of [257, 256, 255]) {
        await press('Hint');
        await expect.poll(message).toContain(`The goal is ${left} moves away.`);
        await clickPegs(
          /from (.) to (.)/
            .exec(await message())
            .slice(1)
            .join(''),
        );
      }
      await clickPegs('BA DB');
      await press(button);
      await expect.poll(text('.harmless')).toMatch(/up to 14.*a position that has a hint.*fewer/);
      await press('Go back 2 moves');
      await press('Hint');
      await expect.poll(message).toContain('The goal is 254 moves away.');
    },
  );

  it('says that it is searching, and stays responsive', async () => {
    const path = '/?pegs=4&from=AACBAAABAAAAAA&to=BAAAAADAAADDAA&paused=true';
    const { page, press, text } = await visit(service, path);
    await expect.poll(text('.working')).toContain('Searching');
    await press('Play it yourself');
    await press('Hint');
    await expect.poll(text('.message')).toMatch(/The goal is \d+ moves away/);
    expect(await page.locator('.working').count()).toBe(0);
  });

  it("helps a game that has come within the search's reach", async () => {
    const path = '/?from=ABBBBBBBB&pegs=8&rate=max';
    const { press, clickPegs, message, position } = await visit(service, path);
    await press('Play it yourself');
    await clickPegs('AH');
    await press('Hint');
    await expect.poll(message).toContain('The goal is 17 moves away.');
    await press('Solve from here');
    await expect.poll(position).toBe('HHHHHHHHH');
  });
});

describe('the map', () => {
  const stepsOf = (page, name) => async () =>
    (await page.locator(`.map .${name}`).getAttribute('d')).split('M').length - 1;

  it("draws the solution, the current position and a game's detour", async () => {
    const { page, press, clickPegs } = await visit(service, '/?disks=3&paused=true');
    await press('Map');
    await expect.poll(stepsOf(page, 'way')).toBe(7);
    await press('Play it yourself');
    await clickPegs('AB AC BC');
    await expect.poll(stepsOf(page, 'trail')).toBe(3);
    await page.getByLabel('The board is at ACC').waitFor();
  });

  it('is kept by a reload and by the link', async () => {
    const { page, press, text } = await visit(service, '/?disks=3&mode=play');
    await press('Map');
    await page.reload();
    await expect.poll(text('.tabs [aria-pressed=true]')).toBe('Map');
    await page.waitForURL(/map=true/);
    const other = await visit(service, `/${new URL(page.url()).search}`);
    expect(await other.text('.tabs [aria-pressed=true], .problem')()).toBe('Map');
  });

  it('goes by the six largest of 64 disks, and is only for three pegs', async () => {
    const { page, press, choose, text } = await visit(service, '/?disks=64&paused=true');
    await press('Map');
    await expect.poll(stepsOf(page, 'way')).toBe(63);
    expect(await text('.panel p')()).toContain('6 largest');
    await choose('Pegs', '4');
    await expect.poll(() => page.locator('.map, .tabs').count()).toBe(0);
  });
});

import { expect, it } from 'vitest';
import { faultsOf, isInWindow, PHONE, sharedBrowser } from '../../support/browser.js';
import { sharedService } from '../../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

const LAPTOP = { viewport: { width: 1366, height: 650 } };

async function openCode(query, options) {
  const tab = await visit(service, `/?paused=true&${query}`, options);
  await tab.press('Code');
  await expect.poll(tab.text('.count')).toContain('of');
  return {
    ...tab,
    line: async () => (await tab.text('.listing [aria-current=true]')()).trim(),
    variables: async () => (await tab.text('.variables')()).trim(),
    step: async (name, times) => {
      for (let step = 0; step < times; step++) await tab.press(name);
    },
  };
}

it('steps into the base case and back out, with the stack and the board following', async () => {
  const { step, line, variables, position, text } = await openCode('disks=2&algorithm=recursive');
  await step('Next line', 8);
  await expect.poll(line).toBe('return');
  expect(await variables()).toBe("n=0 source='A' target='C' spare='B'");
  expect(await text('.panel')()).toMatch(/at line 3.*waits at line 4.*waits at line 4/);

  await step('Next line', 2);
  await expect.poll(line).toBe('move(n, source, target)');
  expect([await position(), await text('.node.current .pegs')()]).toEqual(['AA', 'A→B']);
  await step('Next line', 1);
  await expect.poll(position).toBe('AB');
  await step('Previous line', 1);
  await expect.poll(position).toBe('AA');
  expect(await line()).toBe('move(n, source, target)');
});

it('steps through the iterative listing to its end', async () => {
  const { step, line, position, text } = await openCode('disks=1&algorithm=iterative');
  await step('Next line', 7);
  await expect.poll(line).toBe('n, source, target, spare = stack.pop()');
  await step('Next line', 4);
  await expect.poll(text('.line-controls .note')).toBe('It has ended.');
  await expect.poll(position).toBe('C');
});

it.each([
  ['closed-form', 'move(disk, old, new)', "m=4 disk=3 old='A' new='C'"],
  ['propagation', 'move(free, peg[free], to)', "free=3 to='C'"],
])('shows the values that lead %s to its move', async (algorithm, running, values) => {
  const { page, line, variables } = await openCode(`disks=3&offset=3&algorithm=${algorithm}`);
  await expect.poll(() => page.url()).toContain('code=true');
  await page.reload();
  await expect.poll(line).toBe(running);
  expect(await variables()).toContain(values);
});

it.each([
  ['a laptop', LAPTOP],
  ['a dark laptop', { ...LAPTOP, colorScheme: 'dark' }],
  ['a phone', PHONE],
])('fits %s, whose first screen states the rules', async (_name, options) => {
  const { page, press } = await visit(service, '/', options);
  const rules = page.getByText('never onto a smaller');
  expect([await rules.isVisible(), await isInWindow(rules)]).toEqual([true, true]);
  await press('Code');
  await page.locator('.listing').waitFor();
  expect(await faultsOf(page)).toEqual([]);
});

it('from a scattered start, the tree marks no move as done that was never made', async () => {
  const query = 'disks=5&from=CCBCB&to=B&algorithm=recursive&offset=1&paused=true';
  const { page, text } = await visit(service, `/?${query}`);
  await expect.poll(text('.panel')).toContain('skips its first half');
  expect(await page.locator('.node.done').count()).toBe(0);
  expect(await page.locator('.node.skipped').count()).toBeGreaterThan(0);
});

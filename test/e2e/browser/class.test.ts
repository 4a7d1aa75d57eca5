import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { faultsOf, isInWindow, PHONE, sharedBrowser } from '../../support/browser.js';
import { HANOI, launch } from '../../support/process.js';
import { scratchFolder } from '../../support/scratch.js';
import { sharedService } from '../../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

const CLASS = {
  '<img src=x>.txt': 'A->B\nA->C\nB->C',
  '=cmd.txt': 'A->C',
  'Zoë 9.txt': '\uFEFFA->B\r\nA->B\r\n',
  'Zoë 10.txt': '',
  'Zoë 11.txt': 'tin>zinc\ntin>lead\nzinc>lead',
};

async function drop(page, entries) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of files) transfer.items.add(new File([text], name));
    return transfer;
  }, entries);
  await page.locator('.stage').dispatchEvent('drop', { dataTransfer });
}

async function dropClass(files, options = {}) {
  const tab = await visit(service, '/?disks=2&paused=true', options);
  await drop(tab.page, Object.entries(files).reverse());
  await expect.poll(tab.text('#panel')).toContain('solved');
  return { ...tab, verdicts: tab.text('.roster .tag'), names: tab.text('.roster tbody th') };
}

it('lists each file by name, as text, and a row opens its replay', async () => {
  const { page, press, text, verdicts, message, position } = await dropClass(CLASS);
  expect(await text('#panel')()).toBe('1 of 5 solved');
  expect(await text('.roster tbody th')()).toBe(Object.keys(CLASS).join('|'));
  expect(await verdicts()).toBe('optimal|unfinished|illegal|unfinished|unreadable');
  expect(await page.locator('img').count()).toBe(0);

  await press('Zoë 9.txt');
  await expect.poll(message).toContain('Move 2 is illegal');
  expect(await text('[aria-current=true] th, .findings .file-name')()).toBe('Zoë 9.txt|Zoë 9.txt');
  await press('=cmd.txt');
  await expect.poll(message).toContain('Unfinished');
  await press('Step forward');
  await expect.poll(position).toBe('AC');
});

it('downloads the sheet that the command prints', async () => {
  const { page, press } = await dropClass(CLASS);
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download sheet')]);
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(CLASS)) writeFileSync(join(cwd, name), text);
  const command = [...HANOI, 'verify', '--disks', '2', '--csv', ...Object.keys(CLASS)];
  const { stdout } = await launch(command, { cwd }).exited;
  expect(readFileSync(await download.path(), 'utf8')).toBe(stdout);
});

it('grades all again for another puzzle, and only one file for its options', async () => {
  const { page, press, enter, verdicts } = await dropClass({ a: 'A->C', b: 'C->A' });
  await enter('Disks', '1');
  await expect.poll(verdicts).toBe('optimal|illegal');
  await press('b');
  await page.getByText('Reading options').click();
  await page.getByLabel('Names of the pegs').fill('C,B,A');
  await expect.poll(verdicts).toBe('optimal|optimal');
  await press('a');
  await expect.poll(() => page.getByLabel('Names of the pegs').inputValue()).toBe('');
  await page.reload();
  await expect.poll(verdicts).toBe('optimal|optimal');
});

it('a file that is too large stops no other', async () => {
  const { verdicts, message } = await dropClass({ a: ' '.repeat(40_000_001), b: 'A->C' });
  expect(await verdicts()).toBe('invalid|unfinished');
  expect(await message()).toContain('up to 40 MB');
});

const RIGHT = 'AB AC BC';

it('a file of the same name is added, and replaces its namesake only when asked', async () => {
  const { page, press, verdicts, names } = await dropClass({ a: 'A->C', 'output.txt': 'A->A' });
  await drop(page, [['output.txt', RIGHT]]);
  await expect.poll(verdicts).toBe('unfinished|illegal|optimal');
  await press('Replace it');
  await expect.poll(verdicts).toBe('unfinished|optimal');
  await press('Undo');
  await expect.poll(verdicts).toBe('unfinished|illegal|optimal');
  await page
    .getByLabel('Open files')
    .setInputFiles({ name: 'b', mimeType: 'text/plain', buffer: Buffer.from(RIGHT) });
  await expect.poll(names).toBe('a|b|output.txt|output.txt (2)');
});

it('rows can be removed, and each removal can be undone, also after more files came', async () => {
  const { page, press, names, text } = await dropClass({ a: 'A->C', b: RIGHT, c: RIGHT });
  await page.getByRole('button', { name: 'Remove a' }).dblclick({ delay: 50 });
  await expect.poll(names).toBe('b|c');
  expect(await text('.findings')()).toBe('');
  await press('Remove c');
  await drop(page, [['d', RIGHT]]);
  await expect.poll(names).toBe('b|d');
  await press('Undo');
  await press('Undo');
  await expect.poll(names).toBe('a|b|c|d');
});

it('an edit is saved to its row on request, and the row and the sheet say so', async () => {
  const { page, press, verdicts, text } = await dropClass({ a: CLASS['Zoë 11.txt'], b: RIGHT });
  await press('List');
  await page.getByLabel('Moves', { exact: true }).fill(RIGHT);
  await press('Class');
  await expect.poll(text('.findings')).toContain('still has the text of a');
  await expect.poll(verdicts).toBe('unreadable|optimal');
  await press('b');
  await press('a');
  await press('Save to its row');
  await expect.poll(text('.roster tbody td:nth-child(2)')).toBe('optimaledited|optimal');
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download sheet')]);
  expect(
    readFileSync(await download.path(), 'utf8')
      .trim()
      .split(/\r?\n/),
  ).toEqual([
    expect.stringMatching(/,edited$/),
    expect.stringMatching(/^a,.*optimal.*,yes$/),
    expect.stringMatching(/^b,.*optimal.*,$/),
  ]);
});

it.each([
  ['the next pasted list', (page) => page.getByLabel('Moves', { exact: true }).fill(RIGHT)],
  ['its replacement', (page) => drop(page, [['a', RIGHT]])],
])("a file's pattern does not stay on %s", async (_name, replace) => {
  const { page, press, message } = await dropClass({ a: 'B<A\nC<A', b: RIGHT });
  await press('List');
  await page.getByText('Reading options').click();
  await page.locator('.list-tools textarea').fill('{to}<{from}');
  await expect.poll(message).toContain('Unfinished after 2 moves');
  await replace(page);
  await expect.poll(message).toContain('Solved in 3 moves');
  expect(await page.locator('.list-tools textarea').inputValue()).toBe('');
});

it('the button that regrades the whole class says so', async () => {
  const { press, verdicts } = await dropClass({ a: 'AC AB CB AC BA BC AC', b: RIGHT });
  await press('It solves 3 disks: regrade the whole class');
  await expect.poll(verdicts).toBe('optimal|unfinished');
});

it("a class's texts stay out of the address, and Clear class removes them all", async () => {
  const { page, press, message, text } = await dropClass({
    Annabel: 'A->C\nSecret',
    Robert: RIGHT,
  });
  await press('Robert');
  await press('Annabel');
  await expect.poll(message).toContain('Unfinished');
  await expect.poll(() => page.url()).toContain('mode=check');
  expect(page.url()).not.toContain('list=');
  await press('Clear class');
  await page.reload();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toMatch(
    /Secret|Annabel|Robert/,
  );
  for (const stepsBack of [0, 1, 2]) {
    if (stepsBack > 0) await page.goBack();
    await expect.poll(() => page.getByLabel('Moves', { exact: true }).inputValue()).toBe('');
    expect([page.url().includes('list='), await text('.findings')()]).toEqual([false, '']);
  }
});

it('at 1366×650, an open row leaves room for five more', async () => {
  const files = Array.from({ length: 30 }, (_, at) => [`${at}.txt`, 'AC CB BA BA']);
  const viewport = { width: 1366, height: 650 };
  const { page, press, message } = await dropClass(Object.fromEntries(files), { viewport });
  await press('1.txt');
  await expect.poll(message).toContain('illegal');
  const table = await page.locator('.roster').boundingBox();
  const row = await page.locator('.roster tbody tr').first().boundingBox();
  expect(table.height / row.height).toBeGreaterThan(6);
});

it('only its button clears a class, and that can be undone too', async () => {
  const { page, press, names } = await dropClass({ a: 'A->C', b: RIGHT });
  await press('List');
  await page.getByLabel('Moves', { exact: true }).fill('A->B');
  await press('Class');
  await expect.poll(names).toBe('a|b');
  await press('Clear class');
  await expect.poll(names).toBe('');
  await press('Undo');
  await expect.poll(names).toBe('a|b');
});

it('a dropped folder gives rows by their paths, which show the part that differs', async () => {
  const folder = join(scratchFolder(), 'algorithms-spring-term-lab-4');
  for (const [student, text] of [
    ['ann', RIGHT],
    ['bob', 'A->A'],
  ]) {
    mkdirSync(join(folder, student), { recursive: true });
    writeFileSync(join(folder, student, 'output.txt'), text);
  }
  writeFileSync(join(folder, '.DS_Store'), '\0');
  const { page, text } = await visit(service, '/?disks=2&paused=true');
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await browser.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
  await expect
    .poll(text('.roster tbody tr'))
    .toBe('…ann/output.txtoptimal3×|…bob/output.txtillegal0×');
});

it('Back returns to the class from a replay', async () => {
  const { page, press, names, text } = await dropClass({ a: RIGHT, b: 'A->C' });
  await press('b');
  await press('List');
  await page.goBack();
  await expect.poll(names).toBe('a|b');
  expect(await text('[aria-current=true] th')()).toBe('a');
});

it('says so where a class would not outlast a reload', async () => {
  const { page, text, names } = await dropClass({ a: RIGHT, b: RIGHT });
  await drop(page, [['c', RIGHT.padEnd(6_000_000)]]);
  await expect.poll(text('.panel [role=alert]')).toContain('no room');
  await page.reload();
  await page.locator('.stage').waitFor();
  expect(await names()).toBe('');
});

it('a class fits a phone, with its Undo', async () => {
  const { page, press, text } = await dropClass(CLASS, PHONE);
  await drop(page, [['=cmd.txt', RIGHT]]);
  await press('Replace it');
  await expect.poll(text('.class-tools')).toContain('Replaced 1 file.');
  expect(await faultsOf(page)).toEqual([]);
});

it.each([
  ['A->B\nA->B', 'Move 2 is illegal', '1', 'move 2 could be disk 2 from A to C'],
  ['', 'There are no moves', '0', 'The text is empty'],
])(
  "on a phone, a student's link to %j opens at the fault, with the feedback in view",
  async (list, verdict, at, advice) => {
    const { child, exited } = launch([
      ...HANOI,
      'verify',
      '--disks',
      '2',
      '--json',
      '--link',
      'http://a.test',
    ]);
    child.stdin.end(list);
    const { search, hash } = new URL(JSON.parse((await exited).stdout).link);
    const { page, message, text } = await visit(service, `/${search}${hash}`, PHONE);
    await expect.poll(message).toContain(verdict);
    expect(await text('.count strong')()).toBe(at);
    expect(await text('.feedback')()).toContain(advice);
    expect(await isInWindow(page.locator('.feedback'))).toBe(true);
  },
);

it('the sheet stays in sight above long findings, on a low screen', async () => {
  const { page, message } = await dropClass({ a: 'AC CB BA BA', b: 'A->C' });
  await page.setViewportSize({ width: 1366, height: 600 });
  await expect.poll(message).toContain('illegal');
  const sheet = await page.getByText('Download sheet').boundingBox();
  const panel = await page.locator('.panel').boundingBox();
  expect(sheet.y + sheet.height).toBeLessThan(Math.min(600, panel.y + panel.height));
});

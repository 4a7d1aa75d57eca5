import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { sharedBrowser } from '../support/browser.js';
import { HANOI, launch } from '../support/process.js';
import { scratchFolder } from '../support/scratch.js';
import { sharedService } from '../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

const CLASS = {
  '<img src=x>.txt': 'A->B\nA->C\nB->C',
  '=cmd.txt': 'A->C',
  'Zoë 9.txt': '\uFEFFA->B\r\nA->B\r\n',
  'Zoë 10.txt': '',
  'Zoë 11.txt': 'A->B\nA->\nB->C',
};

async function dropClass(files) {
  const tab = await visit(service, '/?disks=2&paused=true');
  const dataTransfer = await tab.page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files).reverse());
  await tab.page.locator('.stage').dispatchEvent('drop', { dataTransfer });
  await expect.poll(tab.text('#panel')).toContain('solved');
  return { ...tab, verdicts: tab.text('.roster .tag') };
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

it('grades all again for another puzzle, or other options', async () => {
  const { page, enter, verdicts } = await dropClass({ a: 'A->C', b: 'rood -> blauw' });
  await enter('Disks', '1');
  await expect.poll(verdicts).toBe('optimal|unreadable');
  await page.getByText('Reading options').click();
  await page.getByLabel('Names of the pegs').fill('rood,wit,blauw');
  await expect.poll(verdicts).toBe('optimal|optimal');
});

it('a file that is too large stops no other', async () => {
  const { verdicts, message } = await dropClass({ a: ' '.repeat(40_000_001), b: 'A->C' });
  expect(await verdicts()).toBe('unreadable|unfinished');
  expect(await message()).toContain('up to 40 MB');
});

it('a corrected file replaces the one of its name', async () => {
  const { page, press, verdicts, message } = await dropClass({ a: 'A->C', b: 'A->C' });
  const file = { name: 'b', mimeType: 'text/plain', buffer: Buffer.from('AB AC BC') };
  await page.getByLabel('Open files').setInputFiles(file);
  await expect.poll(message).toContain('Solved');
  await press('Class');
  await expect.poll(verdicts).toBe('unfinished|optimal');
});

it('the sheet stays in sight above long findings, on a low screen', async () => {
  const { page, message } = await dropClass({ a: 'AC CB BA BA', b: 'A->C' });
  await page.setViewportSize({ width: 1366, height: 600 });
  await expect.poll(message).toContain('illegal');
  const sheet = await page.getByText('Download sheet').boundingBox();
  const panel = await page.locator('.panel').boundingBox();
  expect(sheet.y + sheet.height).toBeLessThan(Math.min(600, panel.y + panel.height));
});

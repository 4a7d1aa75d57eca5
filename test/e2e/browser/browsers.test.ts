// Chromium stands in for the oldest browsers, with all that they lack taken out of it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { OLDEST_BROWSERS } from '../../../vite.config.js';
import { sharedBrowser } from '../../support/browser.js';
import { sharedService } from '../../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Whether one of the oldest browsers got a feature later, or never. */
function isTooNew({ __compat }) {
  return Object.entries(OLDEST_BROWSERS).some(([browser, oldest]) =>
    [__compat.support[browser]]
      .flat()
      .filter(({ prefix, flags, alternative_name }) => !prefix && !flags && !alternative_name)
      .every(
        ({ version_added }) => !(parseFloat(String(version_added).replace('≤', '')) <= oldest),
      ),
  );
}

/** As paths from the global object. Only the web's APIs say which of their members are static. */
const TOO_NEW = Object.entries({ ...api, ...javascript.builtins }).flatMap(([owner, members]) =>
  Object.entries(members)
    .filter(([name, member]) => name !== owner && member.__compat && isTooNew(member))
    .flatMap(([name]) => {
      if (name.endsWith('_static')) return [[owner, name.replace('_static', '')]];
      const onPrototype = [owner, 'prototype', name];
      return owner in api ? [onPrototype] : [onPrototype, [owner, name]];
    }),
);

it('the page watches, plays and checks with nothing that the oldest browsers lack', async () => {
  const { page, press, clickPegs, message, position, text } = await visit(service, '/');
  await page.addInitScript((paths) => {
    for (const path of paths) {
      const holder = path.slice(0, -1).reduce((object, name) => object?.[name], globalThis);
      if (holder) Reflect.deleteProperty(holder, path.at(-1));
    }
  }, TOO_NEW);
  await page.goto(new URL('/?disks=2&rate=max&algorithm=recursive', page.url()).href);
  expect(await page.evaluate(() => 'canParse' in URL || 'map' in [].values())).toBe(false);
  await expect.poll(position).toBe('CC');
  await press('Map');

  await press('Play it yourself');
  await clickPegs('AC');
  await press('Hint');
  await expect.poll(message).toContain('Move disk 1 from C to B');
  await press('Solve from here');
  await expect.poll(position).toBe('CC');

  await press('Check a solution');
  const files = ['A->B A->C B->C', 'Try moves = [[1,0,2]]\nNo.\nmoves = [[1,0,1]]'].map(
    (list, index) => ({
      name: `${index}.txt`,
      mimeType: 'text/plain',
      buffer: Buffer.from(list),
    }),
  );
  await page.locator('[type=file]').setInputFiles(files);
  await expect.poll(text('#panel')).toBe('1 of 2 solved');
  await Promise.all([page.waitForEvent('download'), press('Download sheet')]);
  await press('Clear class');
  await press('List');
  await page.getByLabel('Moves', { exact: true }).fill('AB AC BC');
  await page.waitForURL(/#list=/);
  await page.goto(page.url().replace('?', '?embed=true&'));
  await expect.poll(message).toContain('Solved in 3 moves');
});

it('where its script cannot run, the page names the browsers that the docs name', async () => {
  const { page } = await visit(service, '/', { javaScriptEnabled: false });
  const { safari, chrome, firefox } = OLDEST_BROWSERS;
  const names = `Safari ${safari}, Chrome ${chrome}, Firefox ${firefox}`;
  expect(await page.locator('body').innerText()).toContain(names);
  expect(readFileSync('README.md', 'utf8')).toContain(names);
});

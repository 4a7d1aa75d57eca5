import { expect, it } from 'vitest';
import { PHONE, sharedBrowser } from '../../support/browser.js';
import { sharedService } from '../../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

it('links to docs that render with no errors, and execute a route', async () => {
  const { page, press, text, consoleErrors, requests } = await visit(service);
  await page.getByRole('link', { name: 'API' }).click();
  await page.locator('[data-path="/v1/summary"]').click();
  await page.locator('[data-param-name="disks"] input').fill('64');
  await press('Execute');

  await expect.poll(text('.live-responses-table')).toContain('18446744073709551615');
  expect(new Set(requests.map((url) => new URL(url).hostname))).toEqual(new Set(['hanoi.test']));
  expect(consoleErrors).toEqual([]);
});

async function openRoute(path, disks, options = {}) {
  const docs = await visit(service, '/docs', options);
  await docs.page.locator(`[data-path="${path}"]`).click();
  await docs.page.locator('[data-param-name="disks"] input').fill(String(disks));
  return {
    ...docs,
    reply: docs.text('.live-responses-table .highlight-code'),
  };
}

it.each([14, 24])('shows only the start of a solution of %i disks', async (disks) => {
  const { page, press, text } = await openRoute('/v1/solution', disks);
  const reply = text('.live-responses-table pre:has-text("totalMoves")');
  await press('Execute');
  await expect.poll(reply).toMatch(/^This reply is too long.*"totalMoves".*…$/s);
  expect((await reply()).length).toBeLessThan(101_000);
  expect(await page.locator('.live-responses-table *').count()).toBeLessThan(100);
});

it.each([
  ['text/csv', 'csv', 'disk,from,to'],
  ['application/x-ndjson', 'ndjson', '{"disk":1,"from":"A","to":"B"}\n{"disk":2'],
  ['text/plain', 'text', 'Move disk 1'],
])('asks for the media type that is chosen: %s', async (mediaType, format, start) => {
  const { page, press, reply } = await openRoute('/v1/solution', 2);
  const field = page.locator('[data-param-name="format"] select');
  await field.selectOption('json');
  await page
    .locator('[data-code="200"]')
    .getByLabel('Media Type')
    .selectOption(`${mediaType}; charset=utf-8`);
  await press('Execute');
  await expect.poll(reply).toContain(start);
  expect(await field.inputValue()).toBe(format);
});

it('fits a phone, with a route open and answered', async () => {
  const { page, press, reply } = await openRoute('/v1/moves', 64, PHONE);
  await press('Execute');
  await expect.poll(reply).toContain('totalMoves');
  expect(await page.evaluate(() => [innerWidth, document.documentElement.scrollWidth])).toEqual([
    360, 360,
  ]);
});

it.each(['/docs', '/docs/'])("%s links to the stream's spec", async (path) => {
  const { page } = await visit(service, path);
  const link = await page
    .getByRole('link', { name: '/asyncapi.yaml' })
    .evaluate(({ href }) => href);
  expect((await service.http.get(new URL(link).pathname)).text).toContain('asyncapi: ');
});

it('shows the NDJSON example line by line', async () => {
  const { page, text } = await openRoute('/v1/solution', 2);
  await page
    .locator('[data-code="200"]')
    .getByLabel('Media Type')
    .selectOption('application/x-ndjson; charset=utf-8');
  await expect.poll(text('[data-code="200"] .example')).toMatch(/^\{"disk":1,.*\}\n\{"disk":2/);
});

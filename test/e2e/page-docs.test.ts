import { expect, it } from 'vitest';
import { sharedBrowser } from '../support/browser.js';
import { sharedService } from '../support/service.js';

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

// Both entry points as a bundler gives them to a browser.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { HOST, launchChromium } from '../../support/browser.js';
import { startGateway } from '../../support/gateway.js';
import { sharedService } from '../../support/service.js';

const service = sharedService();

async function pageWith(entry) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'hanoi', formats: ['iife'] } },
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const site = createServer((_request, response) => response.end()).listen(0, '127.0.0.1');
  onTestFinished(() => void site.close());
  await once(site, 'listening');
  await page.goto(`http://${HOST}:${site.address().port}`);
  await page.evaluate(`${output[0].code}; window.hanoi = hanoi`);
  return page;
}

test('the library solves and grades', async () => {
  const page = await pageWith('src/index.ts');
  const verdicts = await page.evaluate(() => {
    const puzzle = { from: 'ABCA', pegs: 4 };
    return [
      hanoi.verify({ ...puzzle, moves: hanoi.solve(puzzle).moves() }).verdict,
      hanoi.verify({ disks: 2, moves: new TextEncoder().encode('A → B') }).verdict,
    ];
  });
  expect(verdicts).toEqual(['optimal', 'unfinished']);
});

test("a stream passes a gateway by the URL's password", async () => {
  const { host } = await startGateway(service, `Basic ${btoa('ada:p@ss')}`);
  const page = await pageWith('src/client/index.ts');
  const move = await page.evaluate(
    async (url) =>
      (await new hanoi.HanoiClient(url).stream({ disks: 1, retries: 0 }).moves().next()).value,
    `http://ada:p%40ss@${host.replace('127.0.0.1', HOST)}`,
  );
  expect(move).toEqual({ disk: 1, from: 'A', to: 'C' });
});

import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { faultsOf, PHONE, sharedBrowser } from '../../support/browser.js';
import { sharedService } from '../../support/service.js';

const visit = sharedBrowser();
const service = sharedService();

/** Serves the service under `/prefix/` alone, WebSockets too. */
async function startProxy() {
  const strip = (url) => (url.startsWith('/prefix/') ? url.slice('/prefix'.length) : '/nowhere');
  const target = { host: '127.0.0.1', port: service.port };
  const proxy = createServer(({ url, headers }, response) => {
    request({ ...target, path: strip(url), headers }, (reply) => {
      reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    }).end();
  });
  proxy.on('upgrade', ({ url, headers }, socket) => {
    const upstream = connect(target);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    upstream.write(`GET ${strip(url)} HTTP/1.1\r\n${lines.join('')}\r\n`);
    socket.on('error', () => upstream.destroy());
    upstream.on('error', () => socket.destroy());
    socket.pipe(upstream).pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  return proxy.address();
}

describe.each([
  ['wide', 'light', {}],
  ['wide', 'dark', {}],
  ['phone', 'light', PHONE],
  ['phone', 'dark', PHONE],
] as const)('on a %s screen, in %s', (_screen, colorScheme, device) => {
  const options = { ...device, colorScheme };

  it.each([
    'disks=64&offset=12345678901234567890',
    `to=${'ABC'.repeat(14)}`,
    'disks=8&offset=100&algorithm=recursive',
    'disks=3&algorithm=iterative&rate=bad',
    'disks=12&offset=99&algorithm=propagation',
    'disks=64&rules=AB,BA,BC,CA&offset=99',
    'disks=20&pegs=8&offset=30',
    'from=ABCDAB&pegs=4',
  ])('%s has no axe violation and fits', async (query) => {
    const { page } = await visit(service, `/?paused=true&${query}`, options);
    await page.locator('.explained').waitFor();
    expect(await faultsOf(page)).toEqual([]);
  });

  it('a live run has no axe violation and fits, also once it is left', async () => {
    const { page, press, message } = await visit(service, '/?disks=64&startAt=0', options);
    await expect.poll(message).toContain('Live since');
    expect(await faultsOf(page)).toEqual([]);
    await press('Pause');
    await expect.poll(message).toContain('You left');
    expect(await faultsOf(page)).toEqual([]);
  });

  it('a game has no axe violation and fits', async () => {
    const { page, press, clickPegs } = await visit(service, '/', options);
    await press('Play it yourself');
    await press('Hint');
    await page.locator('.columns .tag').first().waitFor();
    await clickPegs('C');
    await page.locator('.fault').waitFor();
    expect(await faultsOf(page)).toEqual([]);
  });

  it('a class has no axe violation and fits', async () => {
    const { page, text } = await visit(service, '/?disks=1&mode=check', options);
    const files = ['A->C', 'A->B', 'B->C', 'A->'].map((list, index) => ({
      name: `${'long name '.repeat(3 * index)}${index}.txt`,
      mimeType: 'text/plain',
      buffer: Buffer.from(list),
    }));
    await page.locator('[type=file]').setInputFiles(files);
    await expect.poll(text('#panel')).toBe('1 of 4 solved');
    expect(await faultsOf(page)).toEqual([]);
  });

  it.each(['watch', 'play', 'check'])(
    'an embedded %s has no axe violation and fits',
    async (mode) => {
      const { page } = await visit(service, `/?embed=true&paused=true&mode=${mode}`, options);
      await page.locator('.disk').first().waitFor();
      expect(await faultsOf(page)).toEqual([]);
    },
  );

  it('a checked list and its map have no axe violation and fit', async () => {
    const { page, press, message } = await visit(service, '/', options);
    await press('Check a solution');
    await page.getByLabel('Moves', { exact: true }).fill('A->C\nC->B\nA->B');
    await page.getByText('Reading options').click();
    await press('Illegal: move 3');
    await expect.poll(message).toContain('illegal');
    expect(await faultsOf(page)).toEqual([]);
    await press('Map');
    await page.locator('.map').waitFor();
    expect(await faultsOf(page)).toEqual([]);
  });
});

it('works behind a path prefix', async () => {
  const { press, text, consoleErrors } = await visit(await startProxy(), '/prefix/');
  await expect.poll(text('.count')).toBe('Move 0 of 15');
  await press('Step forward');
  await expect.poll(text('.explained')).toBe('Disk 2 from A to C move 2');
  expect(consoleErrors).toEqual([]);
});

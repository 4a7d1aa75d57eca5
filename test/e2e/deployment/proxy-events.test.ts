// A real browser and the client, through deploy/nginx.conf, under a base path.
import { expect, test } from 'vitest';
import { sharedBrowser } from '../../support/browser.js';
import { startCluster } from '../../support/cluster.js';
import { openEvents } from '../../support/events.js';
import { terse, textbook } from '../../support/oracle.js';
import { metric } from '../../support/service.js';

const visit = sharedBrowser();
const PREFIXED = { BASE_PATH: '/hanoi' };
const openStreams = (replicas) =>
  Promise.all(replicas.map((each) => metric(each, 'hanoi_open_streams')));

test('the page and /docs work under a base path', async () => {
  const cluster = await startCluster(PREFIXED);
  const { page, position, consoleErrors, requests } = await visit(
    cluster,
    '/hanoi?disks=3&rate=50',
  );
  await expect.poll(position).toBe('CCC');
  expect(await page.getByRole('link', { name: 'API' }).evaluate(({ pathname }) => pathname)).toBe(
    '/hanoi/docs',
  );

  await page.goto(new URL('docs', page.url()).href);
  await page.getByText('/v1/summary', { exact: true }).click();
  const answered = page.waitForResponse(/v1\/summary/);
  await page.getByRole('button', { name: 'Execute' }).click();
  expect((await answered).status()).toBe(200);
  expect(consoleErrors).toEqual([]);
  expect(requests.filter((url) => url.startsWith('http') && !url.includes('/hanoi'))).toEqual([]);
});

test('paging, the WebSocket and the client work under a base path, and metrics stay hidden', async () => {
  const { url, client } = await startCluster(PREFIXED);
  for (const moves of [
    client.moves({ disks: 11 }),
    client.stream({ disks: 11, rate: 'max' }).moves(),
  ]) {
    const received = [];
    for await (const move of moves) received.push(move);
    expect(terse(received)).toBe(terse(textbook(11)));
  }
  expect((await fetch(url, { redirect: 'manual' })).headers.get('location')).toBe('/hanoi/');
  const overTls = await fetch(`${url}/asyncapi.yaml`, {
    headers: { 'x-forwarded-proto': 'https' },
  });
  expect(await overTls.text()).toContain('protocol: wss');
  const { next } = await client.page({ disks: 11 });
  expect((await fetch(new URL(next, url))).status).toBe(200);
  expect(await client.verify({ disks: 1, moves: 'AC' })).toMatchObject({ verdict: 'optimal' });
  for (const path of ['/metrics', '/hanoi/metrics', '/hanoi/healthz', '/hanoi/..%2Fmetrics']) {
    expect((await fetch(new URL(path, url))).status).toBe(404);
  }
});

test('an EventSource gets each move once, though one replica is killed and then both', async () => {
  const cluster = await startCluster(PREFIXED);
  const { replicas, startReplica } = cluster;
  const { page } = await visit(cluster, '/hanoi/openapi.json');
  await page.evaluate(() => {
    window.moves = [];
    window.source = new EventSource('v1/events?disks=7&rate=20');
    source.onmessage = ({ data }) => moves.push(...(JSON.parse(data).moves ?? []));
  });
  const passMove = (count) => page.waitForFunction((least) => moves.length > least, count);

  await passMove(10);
  const [serving, other] = (await openStreams(replicas))[0] ? replicas : replicas.toReversed();
  serving.child.kill('SIGKILL');
  await passMove(40);
  other.child.kill('SIGKILL');
  await page.waitForResponse(/v1\/events/);
  await startReplica(serving.port);

  await page.waitForFunction(() => source.readyState === EventSource.CLOSED);
  expect(terse(await page.evaluate(() => moves))).toBe(terse(textbook(7)));
});

test('a viewer of events that leaves frees its stream behind the proxy', async () => {
  const cluster = await startCluster();
  const { next, leave } = await openEvents(cluster, 'disks=3&rate=0.01');
  await next();
  expect(await openStreams(cluster.replicas)).toContain(1);
  leave();
  await expect.poll(() => openStreams(cluster.replicas), { timeout: 10_000 }).toEqual([0, 0]);
});

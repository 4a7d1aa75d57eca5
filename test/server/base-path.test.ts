import { expect, test } from 'vitest';
import { parse } from 'yaml';
import packageJson from '../../package.json' with { type: 'json' };
import { metric, sharedService } from '../support/service.js';
import { openStream } from '../support/socket.js';

const service = sharedService({ BASE_PATH: '/games/hanoi/' });
const BASE = '/games/hanoi';
const get = (path) => fetch(new URL(path, service.url), { redirect: 'manual' });
const json = async (path) => (await get(path)).json();

test('links to other pages include the base path', async () => {
  const page = await get(`${BASE}/v1/moves?disks=3&limit=5`);
  const { next } = await page.json();
  expect(page.headers.get('link')).toBe(`<${next}>; rel="next"`);
  expect((await json(next)).moves).toHaveLength(2);

  const tooLong = await json(`${BASE}/v1/solution?disks=40`);
  expect((await json(tooLong.next)).offset).toBe('0');
});

test('the base path redirects to the page, and keeps its query', async () => {
  expect((await get(`${BASE}?disks=4`)).headers.get('location')).toBe(`${BASE}/?disks=4`);
});

test.each(['/healthz', '/readyz', '/metrics'])('%s is only at the root', async (path) => {
  expect([(await get(path)).status, (await get(BASE + path)).status]).toEqual([200, 404]);
});

test.each(['/', '/docs', '/openapi.json', '/v1/summary?disks=3'])(
  '%s is only under the base path',
  async (path) => {
    expect([(await get(path)).status, (await get(BASE + path)).status]).toEqual([404, 200]);
  },
);

test('the stream is under the base path', async () => {
  expect(await openStream(service, 'disks=3').next()).toMatchObject({ type: 'state' });
});

test('the specs name the server that serves them', async () => {
  const openApi = await json(`${BASE}/openapi.json`);
  expect(openApi.servers[0].url).toBe(BASE);
  expect(parse(await (await get(`${BASE}/openapi.yaml`)).text())).toEqual(openApi);
  expect(parse(await (await get(`${BASE}/asyncapi.yaml`)).text()).servers).toEqual({
    service: { host: `127.0.0.1:${service.port}`, protocol: 'ws', pathname: BASE },
  });
});

test('the probe, the log and the metrics give the version', async () => {
  const { version } = packageJson;
  expect(await json('/healthz')).toMatchObject({ version });
  expect(service.logs[0].msg).toBe(`hanoi-service ${version} is listening at ${service.url}`);
  expect(await metric(service, `hanoi_build_info{version="${version}"}`)).toBe(1);
});

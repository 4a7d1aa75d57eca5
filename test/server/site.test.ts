import { hash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sharedService } from '../support/service.js';

const service = sharedService();
const STYLES = '/docs/static/index.css';

test("the page's tag comes from its content, and is checked at each visit", async () => {
  const { headers, text } = await service.http.get('/').expect(200);
  expect(headers.etag).toBe(`W/"${hash('sha1', text, 'base64url')}"`);
  expect(headers['cache-control']).toBe('no-cache');
  expect(headers['last-modified']).toBeUndefined();
  expect((await service.http.get('/index.html')).text).toBe(text);
});

test('a file of /docs answers a failed If-Match with 412', async () => {
  expect((await service.http.get(STYLES).set('if-match', '"other"')).status).toBe(412);
});

test('a file of /docs serves a range, and one past its end is 416', async () => {
  const { text } = await service.http.get(STYLES);
  await service.http.get(STYLES).set('range', 'bytes=2-5').expect(206, text.slice(2, 6));
  const { headers } = await service.http.get(STYLES).set('range', 'bytes=9999999-').expect(416);
  expect(headers['content-range']).toBe(`bytes */${Buffer.byteLength(text)}`);
});

test('the build leaves the page as one file', () => {
  expect(readdirSync('dist/web')).toEqual(['index.html']);
});

test.each(['/docs/static//index.css', '/docs/static/..%2fpackage.json', '/index.html.gz'])(
  '%s leads to no file',
  async (url) => {
    expect((await service.http.get(url)).body.code).toBeOneOf(['not-found', 'invalid-request']);
  },
);

test.each(['/', STYLES, '/openapi.yaml', '/v1/summary?disks=3', '/v1/moves?disks=3'])(
  'a 304 to HEAD %s gives no length',
  async (url) => {
    const { etag } = (await service.http.head(url).expect(200)).headers;
    const { headers } = await service.http.head(url).set('if-none-match', etag).expect(304);
    expect(headers['content-length']).toBeUndefined();
  },
);

test('the 426 names its Upgrade in Connection', async () => {
  const { headers } = await service.http.get('/v1/stream').expect(426);
  expect(headers).toMatchObject({ upgrade: 'websocket', connection: 'upgrade, close' });
});

const PAGES = ['/', '/index.html', '/docs', '/docs/', '/docs/static/oauth2-redirect.html'];
const OTHERS = [
  STYLES,
  '/docs/static/swagger-ui.css',
  '/docs/json',
  '/openapi.yaml',
  '/v1/summary?disks=3',
  '/v1/moves?disks=3',
  '/healthz',
  '/docs/static/nothing',
  '/%zz',
];
const PAGE_HEADERS = {
  'content-security-policy': expect.stringMatching(/^default-src 'self'.*frame-ancestors 'self'$/),
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-frame-options': 'SAMEORIGIN',
};

test.each(PAGES)('%s has the headers of a page', async (url) => {
  expect((await service.http.get(url).expect(200)).headers).toMatchObject(PAGE_HEADERS);
});

test.each(OTHERS)('%s has none of the headers of a page', async (url) => {
  const { headers } = await service.http.get(url);
  expect(Object.keys(PAGE_HEADERS).filter((name) => name in headers)).toEqual([]);
});

test.each([...PAGES, ...OTHERS])('%s is never public, and sets no HSTS', async (url) => {
  for (const asked of [
    {},
    { 'if-none-match': '*' },
    { 'if-match': '"a"' },
    { range: 'bytes=9999999-' },
  ]) {
    const { headers } = await service.http.get(url).set(asked);
    expect(String(headers['cache-control'])).not.toContain('public');
    expect(headers).not.toHaveProperty('strict-transport-security');
  }
});

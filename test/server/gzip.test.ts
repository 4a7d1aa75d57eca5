import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { crc32, gunzipSync, inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crcFactor, joinCrcs } from '../../src/notation/crc.js';
import { FORMAT_NAMES } from '../../src/notation/formats.js';
import { solveNow } from '../../src/solver/solution.js';
import { anyOffset, anyPuzzle, anyRestrictedPuzzle, anyWiderPuzzle } from '../support/oracle.js';
import { metric, sharedService } from '../support/service.js';

const service = sharedService();
const GZIP = { 'accept-encoding': 'gzip' };
const PAGE = '/v1/moves?disks=64&offset=12345678901234567890';

/** The reply as it was on the wire. */
async function ask(path, headers = {}, method = 'GET') {
  const [reply] = await once(request(service.url + path, { method, headers }).end(), 'response');
  return { status: reply.statusCode, headers: reply.headers, body: await buffer(reply) };
}

async function expectSameBytes(path) {
  const [plain, gzipped] = [await ask(path), await ask(path, GZIP)];
  const body = gzipped.headers['content-encoding'] ? gunzipSync(gzipped.body) : gzipped.body;
  expect([plain.status, body.equals(plain.body)]).toEqual([200, true]);
  expect(gzipped.body.length).toBeLessThanOrEqual(plain.body.length);
  return { plain, gzipped };
}

test('joined checksums equal the checksum of the joined bytes', () => {
  const bytes = fc.uint8Array({ maxLength: 3000, size: 'max' });
  fc.assert(
    fc.property(bytes, bytes, (one, other) => {
      const joined = joinCrcs(crc32(one), crc32(other), crcFactor(other.length));
      expect(joined).toBe(crc32(Buffer.concat([one, other])));
    }),
  );
});

test.each(FORMAT_NAMES)('the gzip equals the plain bytes at any offset and limit: %s', (format) => {
  const sizes = fc.oneof(fc.integer({ min: 6, max: 18 }), fc.constantFrom(64, 1024));
  const limits = fc.oneof(fc.integer({ min: 1, max: 3000 }), fc.integer({ min: 1, max: 100_000 }));
  const pages = fc
    .oneof(anyPuzzle(sizes), anyRestrictedPuzzle(sizes), anyWiderPuzzle(sizes))
    .chain((puzzle) =>
      fc
        .record({ offset: anyOffset(solveNow(puzzle).totalMoves), limit: limits })
        .map((page) => ({ ...puzzle, ...page, format })),
    );
  return fc.assert(
    fc.asyncProperty(pages, async (page) => {
      await expectSameBytes(`/v1/moves?${new URLSearchParams(page)}`);
    }),
  );
});

test.each([
  'disks=20',
  'disks=12&rules=adjacent&format=csv',
  'disks=150&pegs=4&format=text',
  'disks=1024&pegs=8&format=ndjson',
  'disks=14&algorithm=recursive',
  'disks=8&algorithm=propagation&format=csv',
])('a whole list is one gzip member: %s', async (query) => {
  const { plain, gzipped } = await expectSameBytes(`/v1/solution?${query}`);
  // Raw inflation stops at the end of the first member.
  expect(inflateRawSync(gzipped.body.subarray(10)).equals(plain.body)).toBe(true);
});

test.each([
  'solution?disks=6',
  'solution?disks=7&algorithm=recursive',
  'solution?disks=9&algorithm=recursive&format=csv',
  'moves?disks=1024&limit=1',
])('a short reply shrinks too: %s', async (path) => {
  const { plain, gzipped } = await expectSameBytes(`/v1/${path}`);
  expect(gzipped.body.length).toBeLessThan(plain.body.length / 2);
});

test('20 disks take under 300 KB', async () => {
  expect((await ask('/v1/solution?disks=20', GZIP)).body.length).toBeLessThan(300_000);
});

test.each([
  ['gzip, deflate, br, zstd', 'gzip'],
  ['GZIP;q=0.1', 'gzip'],
  ['x-gzip', 'gzip'],
  ['*', 'gzip'],
  ['gzip;q=0', undefined],
  ['gzip; q=0.0, *', undefined],
  ['*;q=0, identity', undefined],
  ['br', undefined],
  ['', undefined],
])('Accept-Encoding: %s', async (accepted, coding) => {
  for (const method of ['GET', 'HEAD']) {
    const { headers } = await ask(PAGE, { 'accept-encoding': accepted }, method);
    expect([headers['content-encoding'], headers.vary]).toEqual([coding, 'accept-encoding']);
  }
  for (const path of ['/v1/explain?disks=1024', '/', '/docs/static/swagger-ui.css']) {
    const { headers } = await ask(path, { 'accept-encoding': accepted });
    expect([path, headers['content-encoding']]).toEqual([path, coding]);
  }
});

test('HEAD and 304 have no body, and compute no move', async () => {
  const { etag } = (await ask(PAGE, GZIP)).headers;
  const sent = () => metric(service, 'hanoi_moves_sent_total{transport="http"}');
  const before = await sent();
  const head = await ask(PAGE, GZIP, 'HEAD');
  const held = await ask(PAGE, { ...GZIP, 'if-none-match': etag });
  expect([head.status, head.headers.etag, head.body.length]).toEqual([200, etag, 0]);
  expect([held.status, held.headers.vary, held.body.length]).toEqual([304, 'accept-encoding', 0]);
  expect([held.headers['content-encoding'], await sent()]).toEqual([undefined, before]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORMAT_NAMES } from '../../src/notation/formats.js';
import { solveNow } from '../../src/solver/solution.js';
import { anyOffset, anyPuzzle, anyRestrictedPuzzle, anyWiderPuzzle } from '../support/oracle.js';
import { sharedService } from '../support/service.js';

const service = sharedService({ MAX_SOLUTION_MOVES: String(2 ** 50) });

const ask = (path, method, coding = 'identity') =>
  fetch(service.url + path, { method, headers: { 'accept-encoding': coding } });

const statedLength = async (path, method) =>
  (await ask(path, method)).headers.get('content-length');

/** The gzip is the judge, because a client cuts a plain body to the length that is stated. */
async function expectItsLength(path) {
  const { byteLength } = await (await ask(path, 'GET', 'gzip')).arrayBuffer();
  const plain = await ask(path, 'GET');
  expect(plain.headers.get('content-length')).toBe(String(byteLength));
  expect((await plain.arrayBuffer()).byteLength).toBe(byteLength);
  expect(await statedLength(path, 'HEAD')).toBe(String(byteLength));
}

test('a plain page has its length, at any offset and limit', () => {
  const sizes = fc.oneof(fc.integer({ min: 1, max: 18 }), fc.constantFrom(101, 1024));
  const pages = fc
    .oneof(anyPuzzle(sizes), anyRestrictedPuzzle(sizes), anyWiderPuzzle(sizes))
    .chain((puzzle) =>
      fc
        .record({
          offset: anyOffset(solveNow(puzzle).totalMoves),
          limit: fc.integer({ min: 1, max: 100_000 }),
          format: fc.constantFrom(...FORMAT_NAMES),
        })
        .map((page) => ({ ...puzzle, ...page })),
    );
  return fc.assert(
    fc.asyncProperty(pages, (page) => expectItsLength(`/v1/moves?${new URLSearchParams(page)}`)),
  );
});

test.each([
  'disks=3&to=A',
  'disks=3&to=A&format=csv',
  'disks=19',
  'disks=14&algorithm=recursive&format=text',
  'from=ABCABCABCABCAB&to=CCABBACCABBACA&algorithm=iterative',
  'disks=14&algorithm=propagation&format=ndjson',
  'disks=12&rules=adjacent&format=csv',
  'disks=1024&pegs=8',
  'from=ABCDAB&pegs=4',
])('a plain whole list has its length: %s', (query) => expectItsLength(`/v1/solution?${query}`));

test('a list has a length up to 2^26 moves, and past that is still served', async () => {
  // A line such as 1,A,B takes 6 bytes, and one more for the moves of disks 10 to 26.
  const length = 'disk,from,to\n'.length + 6 * (2 ** 26 - 1) + (2 ** 17 - 1);
  expect(await statedLength('/v1/solution?disks=26&format=csv', 'HEAD')).toBe(String(length));
  const { status, headers } = await ask('/v1/solution?disks=50', 'HEAD');
  expect([status, headers.get('content-length')]).toEqual([200, null]);
});

// The service while a search is under way.
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as twoEnded from '../../src/solver/search/two-ended.js';
import { terse } from '../support/oracle.js';
import { sharedService } from '../support/service.js';
import { movesIn, openStream, openTcp } from '../support/socket.js';

const service = sharedService();
const { searchBothEnds } = twoEnded;
const json = async (path, init?) => (await fetch(`${service.url}/v1/${path}`, init)).json();

/** Holds every large search at its start, so that no test depends on the machine's speed. */
function holdSearches() {
  const held = { steps: 0, isReleased: false };
  const spy = vi.spyOn(twoEnded, 'searchBothEnds').mockImplementation(function* (request, space) {
    for (; request.to.length > 10 && !held.isReleased; held.steps++) yield;
    return yield* searchBothEnds(request, space);
  });
  onTestFinished(() => spy.mockRestore());
  return {
    searches: () => spy.mock.calls.length,
    started: () => expect.poll(() => held.steps).toBeGreaterThan(1),
    stopped: () => expect.poll(() => held.steps + (held.steps = 0)).toBe(0),
    release: () => (held.isReleased = true),
  };
}

test.each([
  ['summary?pegs=4&from=ABBBBBBBBBB&to=CBBBBBBBBBB', undefined, { totalMoves: '1' }],
  ['hint?pegs=4&position=ACCCCCCCCCCC&to=BCCCCCCCCCCC', undefined, { remaining: '1' }],
  ['verify?pegs=4&from=ACCCCCCCCCC&to=DCCCCCCCCCC', 'AD', { verdict: 'optimal' }],
  ['verify?pegs=4&disks=11', 'AB AC BC CB BD CB DA', { verdict: 'unfinished', firstWasted: 3 }],
])('%s waits for its search, and a small search does not', async (path, body, reply) => {
  const held = holdSearches();
  const waiting = json(path, body && { method: 'POST', body });
  await held.started();
  expect(await json('summary?pegs=7&from=ABC')).toMatchObject({ totalMoves: '3' });
  held.release();
  expect(await waiting).toMatchObject(reply);
});

const NEVER_SOLVED = 'pegs=4&from=ADDDDDDDDDD&to=BDDDDDDDDDD';

test.each([
  ['a reset', (socket) => socket.resetAndDestroy()],
  ['a plain close', (socket) => socket.destroy()],
])('%s ends a search', async (_name, leave) => {
  const held = holdSearches();
  const socket = await openTcp(
    service,
    `GET /v1/summary?${NEVER_SOLVED} HTTP/1.1\r\nHost: a\r\n\r\n`,
  );
  await held.started();
  leave(socket);
  await held.stopped();
});

test('closing a WebSocket ends its search', async () => {
  const held = holdSearches();
  const { socket } = openStream(service, NEVER_SOLVED);
  await held.started();
  socket.close();
  await held.stopped();
});

test.each([
  ['1.0', 'BAAAAAAAAAA'],
  ['1.1', 'BCAAAAAAAAA'],
])('an HTTP/%s client that only half-closes gets its answer', async (version, from) => {
  const held = holdSearches();
  const path = `/v1/summary?pegs=4&from=${from}&to=D${from.slice(1)}`;
  const reply = text(
    (await openTcp(service, `GET ${path} HTTP/${version}\r\nHost: a\r\n\r\n`)).end(),
  );
  await held.started();
  held.release();
  expect(await reply).toContain('"totalMoves":"1"');
});

test("a stream's early commands are kept", async () => {
  const held = holdSearches();
  const stream = openStream(service, 'pegs=4&from=CAAAAAAAAAAA&to=DAAAAAAAAAAA&paused=true');
  await held.started();
  await new Promise((resolve) => stream.socket.send('{"type":"step"}', resolve));
  await json('summary?disks=3');
  held.release();
  expect(terse(movesIn(await stream.until(({ type }) => type === 'moves')))).toBe('12CD');
});

test('one search serves every page, explanation and hint along a solution', async () => {
  const held = holdSearches();
  held.release();
  const puzzle = 'pegs=4&from=AADAACDBDBC&to=BBCCACCACCD';
  for (let offset = 0; offset < 35; offset++) {
    const [{ position }] = await Promise.all([
      json(`explain?${puzzle}&offset=${offset}`),
      json(`moves?${puzzle}&offset=${offset}`),
    ]);
    expect(await json(`hint?${puzzle}&position=${position}`)).toMatchObject({
      remaining: String(35 - offset),
    });
  }
  expect(held.searches()).toBe(1);
});

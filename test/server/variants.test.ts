import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { HanoiClient } from '../../src/client/index.js';
import { solve } from '../../src/index.js';
import { rulesOf } from '../../src/puzzle/rules.js';
import * as tables from '../../src/solver/more-pegs/tables.js';
import { playAll, terse } from '../support/oracle.js';
import { sharedService } from '../support/service.js';
import { movesIn, openStream, openTcp } from '../support/socket.js';

const service = sharedService();
const get = async (path) =>
  (await service.http.get(path.startsWith('/') ? path : `/v1/${path}`)).body;

describe('while a search table is built', () => {
  const isBuilt = (pegs, goal) => tables.hasTable(rulesOf({ pegs }), goal);

  /** Holds every search at its start, so that no test depends on the machine's speed. */
  function holdSearches() {
    const held = vi.spyOn(tables, 'buildStep').mockReturnValue();
    onTestFinished(() => held.mockRestore());
    return held;
  }

  test.each([
    ['summary?pegs=7&from=AB', undefined, { totalMoves: '2' }],
    ['hint?pegs=7&position=ABC', undefined, { remaining: '3' }],
    ['verify?pegs=7&to=BA', 'AC AB CA', { verdict: 'optimal' }],
  ])('%s waits, and other requests are answered', async (path, body, reply) => {
    const held = holdSearches();
    const init = body && { method: 'POST', body };
    const waiting = fetch(`${service.url}/v1/${path}`, init).then((response) => response.json());
    await expect.poll(() => held.mock.calls.length).toBeGreaterThan(1);
    expect((await get('summary?pegs=7&disks=3')).totalMoves).toBe('5');
    held.mockRestore();
    expect(await waiting).toMatchObject(reply);
  });

  test('a reset ends its work, and a client that only half-closes gets its answer', async () => {
    const held = holdSearches();
    const ask = (to) =>
      openTcp(service, `GET /v1/summary?pegs=8&from=AB&to=${to} HTTP/1.0\r\n\r\n`);
    // The searches of one client take turns, so the last few steps show all that are going on.
    const goalsAtWork = () => new Set(held.mock.calls.slice(-10).map(([, goal]) => goal));
    const [leaving, waiting] = [await ask('GG'), await ask('HH')];
    const reply = text(waiting.end());
    await expect.poll(goalsAtWork).toEqual(new Set(['GG', 'HH']));
    leaving.resetAndDestroy();
    await expect.poll(goalsAtWork).toEqual(new Set(['HH']));
    held.mockRestore();
    expect(await reply).toContain('"totalMoves":"2"');
  });

  test('a list for a larger tower finds that table built in steps too', async () => {
    const steps = vi.spyOn(tables, 'buildStep');
    onTestFinished(() => steps.mockRestore());
    const moves = [...solve({ disks: 2, pegs: 4, rules: 'adjacent' }).moves()];
    const client = new HanoiClient(service.url);
    const { feedback } = await client.verify({ disks: 1, pegs: 4, rules: 'adjacent', moves });
    expect(feedback.cause).toBe('other-size');
    expect(steps).toHaveBeenCalledWith(expect.anything(), 'D'.repeat(10));
  });

  test("a stream's early commands are kept", async () => {
    expect(isBuilt(6, 'FF')).toBe(false);
    const stream = openStream(service, 'pegs=6&from=AB&paused=true');
    stream.socket.once('open', () => stream.send({ type: 'step' }));
    expect(terse(movesIn(await stream.until(({ type }) => type === 'moves')))).toBe('2AF');
  });
});

test.each([
  ['pegs=3&rules=classic', { to: 'CC' }, undefined],
  ['rules=ca,ab,ba,bc', { to: 'CC', rules: 'AB,BA,BC,CA' }, undefined],
  ['pegs=5', { to: 'EE', pegs: 5 }, true],
  ['pegs=4&rules=cyclic&to=DB', { to: 'DB', pegs: 4, rules: 'cyclic' }, true],
])('every reply names the puzzle of %s', async (variant, named, provenShortest) => {
  const puzzle = { disks: 2, from: 'AA', ...named };
  const query = `disks=2&${variant}`;
  const replies = [
    await openStream(service, query).next(),
    (await service.http.post(`/v1/verify?${query}`).send('AB')).body,
  ];
  for (const route of ['summary', 'solution', 'moves', 'position', 'explain']) {
    replies.push(await get(`${route}?${query}`));
  }
  for (const reply of replies) {
    expect([reply.puzzle, reply.provenShortest]).toStrictEqual([puzzle, provenShortest]);
  }
  expect((await get(`hint?${query}&position=AB`)).puzzle).toStrictEqual(puzzle);
  const drawn = await get(`random?${query}&seed=1`);
  expect([{ ...drawn.puzzle, from: 'AA' }, drawn.provenShortest]).toEqual([puzzle, provenShortest]);
});

test('stacks have every peg, and an unproven solution says so', async () => {
  const { stacks, provenShortest } = await get('position?pegs=5&disks=9&offset=27');
  expect(stacks).toEqual({ A: [], B: [], C: [], D: [], E: [9, 8, 7, 6, 5, 4, 3, 2, 1] });
  expect(provenShortest).toBe(false);
});

test.each([
  [{ disks: 6, rules: 'AB,BA,BC,CA' }, 7, Infinity],
  [{ from: 'CABBAC', to: 'BCAACB', rules: 'adjacent' }, 1, 60n],
  [{ from: 'DABCAB', pegs: 4 }, 2, Infinity],
  [{ to: 'DCBADCBA', pegs: 4, rules: 'AB,BA,BC,CB,BD,DB' }, 7, Infinity],
  [{ disks: 1024, pegs: 8 }, 9999, Infinity],
  [{ disks: 1024, pegs: 4 }, 17_001, 60_000n],
  [{ disks: 1024, rules: 'cyclic' }, 333, 3000n],
  [{ to: 'CAB'.repeat(342).slice(2), rules: 'AB,AC,BC,CA' }, 2500, 9000n],
])('pages join by following next, to the goal (%#)', async (options, limit, last) => {
  const { puzzle, totalMoves } = solve(options);
  let offset = last < totalMoves ? totalMoves - last : 0n;
  let page = await get(`moves?${new URLSearchParams({ ...options, limit, offset })}`);
  let { position } = page;
  for (;;) {
    expect([page.puzzle, page.offset, page.position]).toEqual([puzzle, String(offset), position]);
    position = playAll(position, page.moves, puzzle);
    offset += BigInt(page.moves.length);
    if (!page.next) break;
    page = await get(page.next);
  }
  expect([position, offset]).toEqual([puzzle.to, totalMoves]);
});

test('a list that is too long links to its own first page', async () => {
  const { next } = await get('solution?disks=20&rules=AB,BA,BC,CA&format=csv');
  const { text, headers } = await service.http.get(next.replace('limit=1000', 'limit=2'));
  expect(text).toBe('disk,from,to\n1,A,B\n1,B,C\n');
  expect(headers.link).toContain('&rules=AB%2CBA%2CBC%2CCA&');
});

test.each([
  ['summary?disks=3&pegs=9', 'invalid-request', 'from 3 to 8'],
  ['summary?disks=3&rules=AB,BA', 'invalid-request', 'from A to C'],
  ['summary?disks=3&rules=cyclic&rules=cyclic', 'invalid-request', 'repeated'],
  ['summary?disks=3&pegs=4&rules=AB,BC,CA', 'invalid-request', 'from A to D'],
  ['summary?from=AAD', 'invalid-request', 'pegs=4'],
  ['random?disks=3&pegs=4&distance=2', 'invalid-request', 'distance needs'],
  ['random?disks=3&rules=cyclic&distance=2', 'invalid-request', 'distance needs'],
  ['summary?disks=3&rules=cyclic&algorithm=closed-form', 'algorithm-not-applicable', 'recursive'],
  ['summary?disks=3&pegs=4&algorithm=search', 'algorithm-not-applicable', 'frame-stewart'],
  ['summary?from=AB&pegs=4&algorithm=frame-stewart', 'algorithm-not-applicable', 'search'],
  ['summary?to=BABCDABCDAB&pegs=4', 'puzzle-too-hard', 'up to 10'],
  ['random?disks=9&pegs=5&rules=cyclic', 'puzzle-too-hard', 'up to 8'],
  ['moves?from=ABCABCA&pegs=8', 'puzzle-too-hard', 'up to 6'],
  ['hint?position=ABCABCA&pegs=8', 'puzzle-too-hard', 'position has 7'],
  ['random?disks=11&pegs=4', 'puzzle-too-hard', 'up to 10'],
])('%s is %s', async (path, code, cause) => {
  expect(await get(path)).toMatchObject({ code, detail: expect.stringContaining(cause) });
});

test.each([
  { disks: 12, pegs: 5 },
  { disks: 5, rules: 'cyclic' },
  { from: 'BACDAB', pegs: 4 },
  { to: 'EDCB', pegs: 5, rules: 'adjacent' },
])('the client streams, seeks, explains and grades %j', async (options) => {
  const client = new HanoiClient(service.url);
  const solution = solve(options);
  const stream = client.stream({ ...options, offset: 1, rate: 'max', window: 2, explain: true });
  const played = [];
  for await (const event of stream) {
    if (event.type === 'done') break;
    if (event.type === 'state') expect(event.position).toBe(solution.positionAt(event.offset));
    if (event.type !== 'moves') continue;
    played.push(...event.moves);
    const last = event.offset + BigInt(event.moves.length - 1);
    expect(event.explanation).toEqual(solution.explain(last));
    if (event.offset === 1n) stream.seek(6);
  }
  const moves = [...solution.moves()];
  expect(played).toEqual([...moves.slice(1, 3), ...moves.slice(6)]);
  expect((await client.verify({ ...options, moves })).verdict).toBe('optimal');
});

test('a stream past the reach is refused for good', async () => {
  const stream = openStream(service, 'pegs=8&from=ABCABCA');
  expect((await stream.next()).code).toBe('puzzle-too-hard');
  expect(await stream.closed).toBe(1008);
});

test('a position in reach gets a hint, though the start is past it', async () => {
  const { body } = await service.http.get('/v1/hint?pegs=4&rules=adjacent&position=DDDDDDDDDDC');
  expect(body).toMatchObject({
    move: { disk: 1, from: 'C', to: 'D' },
    remaining: '1',
    offset: null,
  });
});

test('a game that opens on another spare peg is led to the goal by hints', async () => {
  let position = 'AAAAAAAAAAAC';
  for (let left = 80; left > 0; left--) {
    const { move, remaining } = await get(`hint?pegs=4&position=${position}`);
    expect(remaining).toBe(String(left));
    position = playAll(position, [move], { pegs: 4 });
  }
  expect(position).toBe('D'.repeat(12));
});

import { expect, test } from 'vitest';
import { HanoiClient } from '../../src/client/index.js';
import { solve } from '../../src/index.js';
import { playAll } from '../support/oracle.js';
import { sharedService } from '../support/service.js';
import { openStream } from '../support/socket.js';

const service = sharedService();
const get = async (path) =>
  (await service.http.get(path.startsWith('/') ? path : `/v1/${path}`)).body;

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
  const { stacks, provenShortest } = await get('position?pegs=5&disks=12&offset=47');
  expect(stacks).toEqual({
    A: [],
    B: [],
    C: [],
    D: [],
    E: [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1],
  });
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
  ['summary?to=BABCDABCDABCDABCDAB&pegs=4', 'puzzle-too-hard', 'up to 14'],
  ['random?disks=9&pegs=5&rules=cyclic', 'puzzle-too-hard', 'up to 8'],
  ['moves?from=ABCABCABC&pegs=8', 'puzzle-too-hard', 'up to 8'],
  ['hint?position=ABCABCABC&pegs=8', 'puzzle-too-hard', 'position has 9'],
  ['random?disks=15&pegs=4', 'puzzle-too-hard', 'up to 14'],
])('%s is %s', async (path, code, cause) => {
  expect(await get(path)).toMatchObject({ code, detail: expect.stringContaining(cause) });
});

test.each([
  { disks: 12, pegs: 5 },
  { disks: 5, rules: 'cyclic' },
  { from: 'BACDAB', pegs: 4 },
  { from: 'AADAACDBDBC', to: 'BBCCACCACCD', pegs: 4 },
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
  const stream = openStream(service, 'pegs=8&from=ABCABCABC');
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

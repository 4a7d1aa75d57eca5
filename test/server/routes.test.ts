import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ROUTES } from '../../src/protocol/routes.js';
import { toStacks } from '../../src/puzzle/position.js';
import { anyPuzzle, play, terse, textbook } from '../support/oracle.js';
import { metric, sharedService, startService } from '../support/service.js';
import { openStream } from '../support/socket.js';

const STREAM_ROUTES = [ROUTES.stream, ROUTES.events];
const HTTP_ROUTES = Object.values(ROUTES).filter((route) => !STREAM_ROUTES.includes(route));

const service = sharedService();
const get = (url) => service.http.get(url);
const json = async (url) => (await get(url).expect(200)).body;
const text = async (url) => (await fetch(service.url + url)).text();

test.each(HTTP_ROUTES)(
  '$path answers in the shape of its schema',
  async ({ path, example, body, reply }) => {
    const request = body ? service.http.post(path).send(body) : get(path);
    const response = await request.query(example).expect(200);
    expect(reply.schema.parse(response.body)).toEqual(response.body);
  },
);

test('/v1/summary knows the legend', async () => {
  expect(await json('/v1/summary?disks=64')).toEqual({
    puzzle: { disks: 64, from: 'A'.repeat(64), to: 'C'.repeat(64) },
    totalMoves: '18446744073709551615',
    yearsAtOneMovePerSecond: '584542046090',
  });
});

describe('/v1/solution', () => {
  test.each([
    ['ndjson', 'application/x-ndjson', '{"disk":1,"from":"A","to":"C"}\n', ''],
    ['csv', 'text/csv', 'disk,from,to\n1,A,C\n', 'disk,from,to\n'],
    ['text', 'text/plain', 'Move disk 1 from A to C\n', ''],
  ])('as %s', async (format, type, oneMove, noMoves) => {
    expect((await get(`/v1/solution?disks=1&format=${format}`)).type).toBe(type);
    expect(await text(`/v1/solution?disks=1&format=${format}`)).toBe(oneMove);
    expect(await text(`/v1/solution?disks=1&to=A&format=${format}`)).toBe(noMoves);
  });

  test.each(['closed-form', 'recursive', 'iterative', 'propagation'])(
    'streams a long list by %s',
    async (algorithm) => {
      for (const encoding of ['identity', 'gzip']) {
        const response = await get(`/v1/solution?disks=17&algorithm=${algorithm}`).set(
          'accept-encoding',
          encoding,
        );
        expect(response.headers['content-encoding'] ?? 'identity').toBe(encoding);
        expect(terse(response.body.moves)).toBe(terse(textbook(17)));
      }
    },
  );

  test('is empty from a tower to itself', async () => {
    expect(await json('/v1/solution?disks=3&to=A')).toMatchObject({ totalMoves: '0', moves: [] });
  });

  test('refuses a list over the limit, and links its first page', async () => {
    const { body } = await get('/v1/solution?disks=64&format=csv').expect(422);
    expect(body.detail).toContain('18,446,744,073,709,551,615 moves');
    expect(await text(body.next)).toMatch(/^disk,from,to\n1,A,B\n/);

    const { http } = await startService({ MAX_SOLUTION_MOVES: '7' });
    await http.get('/v1/solution?disks=3').expect(200);
    await http.get('/v1/solution?from=ACCC&to=B').expect(422);
  });
});

describe('/v1/moves', () => {
  test('serves the last page of 64 disks', async () => {
    const { body, headers } = await get('/v1/moves?disks=64&offset=18446744073709551612');
    expect(terse(body.moves)).toBe('1AB 2AC 1BC');
    expect(body).toMatchObject({ position: `${'C'.repeat(62)}AA`, nextOffset: null, next: null });
    expect(headers.link).toBeUndefined();
  });

  test('has an empty page at the end', async () => {
    expect(await json('/v1/moves?disks=3&offset=7')).toMatchObject({
      position: 'CCC',
      moves: [],
      next: null,
    });
  });

  test('links the next page, keeping the parameters and writing a tower as one letter', async () => {
    const { headers } = await get(
      '/v1/moves?from=[[3],[2],[1]]&to=bbb&limit=2&format=csv&algorithm=recursive',
    );
    expect(headers.link).toBe(
      '</v1/moves?disks=3&from=ABC&to=B&algorithm=recursive&format=csv&limit=2&offset=2>; rel="next"',
    );
  });

  test('pages of any sizes join into the whole list', async () => {
    const limits = fc.array(
      fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1000, max: 20_000 })),
      { maxLength: 6 },
    );
    await fc.assert(
      fc.asyncProperty(
        anyPuzzle(fc.constantFrom(3, 13, 15)),
        limits,
        async ({ from, to }, sizes) => {
          const moves = [];
          let [next, position] = [`/v1/moves?from=${from}&to=${to}&limit=1`, from];
          while (next) {
            const page = await json(next.replace(/limit=\d+/, `limit=${sizes.pop() ?? 100_000}`));
            expect(page).toMatchObject({ offset: String(moves.length), position });
            moves.push(...page.moves);
            position = page.moves.reduce(play, position);
            expect(page.nextOffset).toBe(page.next && String(moves.length));
            next = page.next;
          }
          expect(terse(moves)).toBe(
            terse((await json(`/v1/solution?from=${from}&to=${to}`)).moves),
          );
        },
      ),
      { numRuns: 30 },
    );
  });
});

test('/v1/position and /v1/explain', async () => {
  expect(await json('/v1/position?disks=8&offset=45')).toMatchObject({
    position: 'AACBAABC',
    stacks: { A: [8, 7, 4, 3], B: [5, 2], C: [6, 1] },
    move: { disk: 2, from: 'B', to: 'A' },
  });
  expect(await json('/v1/explain?disks=3&offset=3')).toMatchObject({
    position: 'ABB',
    explanation: { counter: '100' },
  });
  expect(await json('/v1/explain?disks=3&offset=7')).toMatchObject({
    move: null,
    explanation: null,
  });
});

test('/v1/hint, on and off the solution', async () => {
  expect(await json('/v1/hint?position=ABB')).toMatchObject({
    move: { disk: 3 },
    remaining: '4',
    offset: '3',
  });
  expect(await json('/v1/hint?position=[[2],[3,1],[]]')).toMatchObject({
    position: 'BAB',
    offset: null,
  });
  expect(await json('/v1/hint?disks=3&position=c')).toMatchObject({
    move: null,
    remaining: '0',
    offset: '7',
  });
  expect(await json('/v1/hint?disks=3&position=A')).toMatchObject({ offset: '0' });
});

test('three positions of 1,024 disks fit in a URL as stacks', async () => {
  const stacks = JSON.stringify(toStacks('ABCB'.repeat(256), ['A', 'B', 'C']));
  const { body } = await get('/v1/hint').query({ from: stacks, to: stacks, position: stacks });
  expect(body.remaining).toBe('0');
});

test('/v1/random tells the seed it drew, which gives the same puzzle again', async () => {
  const drawn = await get('/v1/random?disks=20&distance=1000');
  expect(drawn.headers['cache-control']).toBe('no-store');
  expect(drawn.headers.etag).toBeUndefined();
  expect(drawn.body.totalMoves).toBe('1000');
  expect(await json(`/v1/random?disks=20&distance=1000&seed=${drawn.body.seed}`)).toEqual(
    drawn.body,
  );
});

describe('caching', () => {
  const URLS = [
    'summary?disks=3',
    'solution?disks=14',
    'moves?disks=64',
    'position?disks=3',
    'explain?disks=3',
    'hint?position=AB',
    'random?disks=3&seed=1',
  ];

  test.each(URLS)('/v1/%s is cacheable', async (url) => {
    const { headers } = await get(`/v1/${url}`);
    expect(headers).toMatchObject({
      etag: expect.stringMatching(/^W\/".+"$/),
      'cache-control': 'max-age=3600',
      vary: 'accept-encoding',
    });
    const again = await get(`/v1/${url}`)
      .set('if-none-match', `"other", ${headers.etag}`)
      .expect(304);
    expect(again.headers.etag).toBe(headers.etag);
    await get(`/v1/${url}&to=B`).set('if-none-match', headers.etag).expect(200);
  });

  test('neither HEAD nor a 304 computes moves', async () => {
    const fresh = await startService();
    const { headers } = await fresh.http.head('/v1/solution?disks=24').expect(200);
    expect(headers['content-type']).toContain('application/json');
    expect(headers['content-length']).toBe('520126555');
    await fresh.http.get('/v1/solution?disks=24').set('if-none-match', headers.etag).expect(304);
    await fresh.http.head('/v1/moves?disks=64').expect('link', /offset=1000/);
    await fresh.http.get('/v1/moves?disks=3');
    expect(await metric(fresh, 'hanoi_moves_sent_total{transport="http"}')).toBe(7);
  });
});

test.each([
  ['/healthz', 'application/json'],
  ['/readyz', 'application/json'],
  ['/docs', 'text/html'],
  ['/openapi.yaml', 'application/yaml'],
  ['/asyncapi.yaml', 'application/yaml'],
])('%s is served', async (url, type) => {
  expect(await get(url)).toMatchObject({ status: 200, type });
});

test('an offer to upgrade to HTTP/2 is ignored', async () => {
  const offer = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c' };
  expect((await get('/v1/summary?disks=3').set(offer)).body.totalMoves).toBe('7');
  expect((await service.http.post('/v1/verify?disks=1').set(offer).send('AC')).body.verdict).toBe(
    'optimal',
  );
});

test("Python's True and False are flags", async () => {
  const stream = openStream(service, 'disks=3&paused=True&explain=False');
  expect(await stream.next()).toMatchObject({ type: 'state', paused: true });
  stream.send({ type: 'step' });
  const [, step] = await stream.until(({ type }) => type === 'moves');
  expect(step).not.toHaveProperty('explanation');

  const draftThenAnswer = 'moves = [[1,0,1]]\nNo, that is wrong.\nmoves = [[1,0,2]]';
  const { body } = await service.http.post('/v1/verify?disks=1&extract=True').send(draftThenAnswer);
  expect(body.verdict).toBe('optimal');
});

import { once } from 'node:events';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ROUTES } from '../../src/protocol/routes.js';
import { problemSchema } from '../../src/protocol/problems.js';
import { Solution } from '../../src/solver/solution.js';
import { sharedService, startService } from '../support/service.js';
import { get, openStream, openTcp } from '../support/socket.js';

const HTTP_ROUTES = Object.values(ROUTES).filter((route) => route !== ROUTES.stream);

const service = sharedService();
const errorsIn = (logs) => logs.filter(({ level }) => level >= 40);

function expectProblem(response, status, code, detail) {
  expect(response).toMatchObject({
    status,
    type: 'application/problem+json',
    headers: { 'cache-control': 'no-store' },
  });
  expect(problemSchema.parse(response.body)).toMatchObject({
    status,
    code,
    detail: expect.stringContaining(detail),
  });
  expect(errorsIn(service.logs)).toEqual([]);
}

test.each([
  ['summary', 'disks', 'how many disks'],
  ['summary?disks=3&to=3', 'to', 'Pegs are A, B and C'],
  ['summary?disk=3', 'disk', 'The parameters are disks, from, to, pegs, rules, algorithm'],
  ['summary?disks=3&__proto__=1', '__proto__', 'unknown'],
  ['summary?disks=3&offset=1', 'offset', 'unknown'],
  ['summary?disks=3&disks=3', 'disks', 'repeated'],
  ['summary?disks=3&algorithm=fast', 'algorithm', 'closed-form, recursive'],
  ...['', '0', '1025', '0x10', '1e2', '3.0', '-1', '%2B3', '+3', '9'.repeat(400)].map((value) => [
    `summary?disks=${value}`,
    'disks',
    '1 to 1,024',
  ]),
  ['moves?disks=3&limit=100001', 'limit', '1 to 100,000'],
  ['moves?disks=3&offset=1e3', 'offset', 'plain digits'],
  ['moves?disks=3&format=xml', 'format', 'json, ndjson, csv, text'],
  ['hint?disks=3', 'position', 'missing'],
  ['random?disks=3&from=A', 'from', 'unknown'],
  ['random?disks=3&seed=4294967296', 'seed', '0 to 4,294,967,295'],
  ['random?disks=3&distance=0', 'distance', '1 to 7'],
  ['random?disks=3&distance=8', 'distance', '1 to 7'],
  ['random?to=ABC&distance=1', 'distance', 'tower'],
])('400 names the cause, %#', async (url, field, detail) => {
  const response = await service.http.get(`/v1/${url}`);
  expectProblem(response, 400, 'invalid-request', detail);
  expect(response.body.errors).toEqual([{ field, detail: response.body.detail }]);
});

test.each([
  ['/v1/moves?disks=3&offset=8', 422, 'offset-out-of-range', 'from 0 to 7'],
  ['/v1/position?disks=3&offset=8', 422, 'offset-out-of-range', 'from 0 to 7'],
  ['/v1/explain?disks=3&offset=8', 422, 'offset-out-of-range', 'from 0 to 7'],
  ['/v1/solution?to=AB&algorithm=propagation', 422, 'algorithm-not-applicable', 'tower'],
  ['/v1/solution?disks=25', 422, 'solution-too-long', '33,554,431'],
  ['/v1/stream?disks=3', 426, 'upgrade-required', 'WebSocket'],
  ['/v1/verify', 405, 'method-not-allowed', 'Use POST'],
  ['/v1/nothing', 404, 'not-found', '/docs'],
  ['/docs/static/nothing.js', 404, 'not-found', '/docs'],
  ['/%zz', 400, 'invalid-request', 'not a valid url'],
])('%s is %i %s', async (url, status, code, detail) => {
  expectProblem(await service.http.get(url).set('if-none-match', '*'), status, code, detail);
});

test.each(['post', 'put', 'delete'])('%s is 405 with Allow, whatever its body', async (method) => {
  const response = await service.http[method]('/v1/moves?disks=3')
    .set('content-type', 'application/json')
    .send('{');
  expectProblem(response, 405, 'method-not-allowed', 'GET');
  expect(response.headers.allow).toBe('GET, HEAD');
});

test('a malformed handshake gets a problem too', async () => {
  const socket = await openTcp(
    service,
    get('/v1/stream?disks=3', 'Connection: Upgrade', 'Upgrade: websocket'),
  );
  expect(String(await once(socket, 'data'))).toMatch(
    /^HTTP\/1.1 400 .*problem\+json.*Sec-WebSocket-Key/s,
  );
});

test("the service's own failure is logged with its request id, and not told", async () => {
  const fresh = await startService();
  const spy = vi.spyOn(Solution.prototype, 'explain').mockImplementation(() => {
    throw new Error('a secret');
  });
  onTestFinished(() => spy.mockRestore());

  const response = await fresh.http.get('/v1/explain?disks=3');
  expectProblem(response, 500, 'internal', 'log');
  expect(response.text).not.toContain('secret');
  expect(response.headers.etag).toBeUndefined();
  expect(errorsIn(fresh.logs)).toMatchObject([
    { reqId: response.headers['x-request-id'], err: { message: 'a secret' } },
  ]);

  const stream = openStream(fresh, 'disks=3&explain=true');
  expect(await stream.until(({ type }) => type === 'error')).toMatchObject([
    { type: 'state' },
    { code: 'internal' },
  ]);
  expect(await stream.closed).toBe(1011);
});

test('no query yields a 500', async () => {
  const value = fc.oneof(
    fc.constantFrom(
      '',
      '0',
      '1',
      '3',
      '1024',
      '9'.repeat(330),
      'A',
      'c',
      'ABC',
      'AB'.repeat(512),
      'true',
      'csv',
      'propagation',
      '[[1],[],[]]',
      '{"A":null}',
      '{"__proto__":[1]}',
      '[[{"toString":1}],[],[]]',
      '['.repeat(2000),
    ),
    fc.json({ maxDepth: 3 }),
    fc.string({ unit: 'binary' }),
  );
  const requests = fc.constantFrom(...HTTP_ROUTES).chain((operation) => {
    const name = fc.constantFrom(...Object.keys(operation.query.shape), 'constructor');
    return fc.tuple(
      fc.constant(operation),
      fc.dictionary(name, value, { maxKeys: 3 }),
      fc.constantFrom('', '', '', '&%', '&=', '&%00=%ff'),
    );
  });
  await fc.assert(
    fc.asyncProperty(requests, async ([{ path, example, body }, changes, tail]) => {
      const query = new URLSearchParams({ ...example, ...changes });
      const response = await fetch(`${service.url}${path}?${query}${tail}`, {
        method: body ? 'POST' : 'GET',
        body,
      });
      await response.arrayBuffer();
      expect(response.status).toBeOneOf([200, 400, 422]);
    }),
    { numRuns: 1500 },
  );
  expect(errorsIn(service.logs)).toEqual([]);
});

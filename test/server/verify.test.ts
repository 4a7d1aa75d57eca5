import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Body } from '../../src/grading/reader/body.js';
import { sharedService, startService } from '../support/service.js';
import { connectionCount, openTcp } from '../support/socket.js';

const service = sharedService();

const upload = (...headers) =>
  ['POST /v1/verify?disks=2 HTTP/1.1', 'Host: test', ...headers, '', ''].join('\r\n');
const chunk = (text) => `${text.length.toString(16)}\r\n${text}\r\n`;

async function post(query, body, headers = {}, to = service) {
  return (await fetch(`${to.url}/v1/verify?${query}`, { method: 'POST', body, headers })).json();
}

async function replyOn(socket) {
  let text = '';
  socket.on('data', (data) => (text += data));
  await expect.poll(() => text).toMatch(/\}$/);
  return text;
}

test.each(['json', 'ndjson', 'csv', 'text'])(
  'a solution as %s is optimal when posted back',
  async (format) => {
    const puzzle = 'from=ABCABCABCABCABC&to=CBACBACBACBACBA';
    const list = await (
      await fetch(`${service.url}/v1/solution?${puzzle}&format=${format}`)
    ).arrayBuffer();
    const reply = await post(puzzle, list);
    expect(reply).toMatchObject({
      verdict: 'optimal',
      legalMoves: Number(reply.totalMoves),
      remaining: '0',
    });
  },
);

test('a page of 1,024 disks is an unfinished solution', async () => {
  const page = await (await fetch(`${service.url}/v1/moves?disks=1024&limit=5000`)).text();
  expect(await post('disks=1024', page)).toMatchObject({
    verdict: 'unfinished',
    legalMoves: 5000,
    firstWasted: null,
    remaining: String(2n ** 1024n - 5001n),
  });
});

test.each([
  'application/json',
  'application/x-www-form-urlencoded',
  'text/plain; charset=utf-16',
  'nonsense',
])('the content type %s is ignored', async (type) => {
  expect(await post('disks=2', 'A->B A->C B->C', { 'content-type': type })).toMatchObject({
    verdict: 'optimal',
  });
});

test('no body, an unreadable one, and the options', async () => {
  expect(await post('disks=2')).toMatchObject({ verdict: 'unfinished', legalMoves: 0 });
  expect(await post('disks=2&extract=false', 'AB\n?')).toMatchObject({
    status: 400,
    code: 'unreadable-moves',
    line: 2,
    legalMoves: 1,
  });
  expect(await post('disks=1&firstPeg=1&extract=true', 'So moves = [[1, 1, 3]].')).toMatchObject({
    verdict: 'optimal',
  });
  expect(await post('disks=2', '01\n02\n12')).toMatchObject({ status: 400, option: 'pattern' });
  expect(await post('disks=2&pattern={from}{to}', '01\n02\n12')).toMatchObject({
    verdict: 'optimal',
  });
  expect(await post('disks=1&firstPeg=2', '')).toMatchObject({
    status: 400,
    errors: [{ field: 'firstPeg' }],
  });
});

test('MAX_VERIFY_BYTES binds a declared length at once, and a chunked body as it arrives', async () => {
  const small = await startService({ MAX_VERIFY_BYTES: '9' });
  expect(await post('disks=2', 'AB\nAC\nBC\n', {}, small)).toMatchObject({ verdict: 'optimal' });
  expect(await replyOn(await openTcp(small, upload('Content-Length: 10')))).toMatch(
    /^HTTP\/1.1 413.*too-large/s,
  );
  const chunked = await openTcp(
    small,
    upload('Transfer-Encoding: chunked') + chunk('AB\nAC\nBC\n\n'),
  );
  expect(await replyOn(chunked)).toMatch(/^HTTP\/1.1 413/);
});

test.each([
  ['keep-alive', {}, '"verdict":"illegal"'],
  ['close', {}, '"verdict":"illegal"'],
  ['close', { MAX_VERIFY_BYTES: '100' }, 'too-large'],
])(
  'a client that reads only after sending all is not reset (%s, %j)',
  async (connection, settings, answer) => {
    const body = 'A->A\n'.repeat(4_000_000);
    const socket = await openTcp(
      await startService(settings),
      upload(`Content-Length: ${body.length}`, `Connection: ${connection}`),
    );
    expect(await new Promise((resolve) => socket.write(body, resolve))).toBeFalsy();
    expect(await replyOn(socket)).toContain(answer);
  },
);

test('an upload that goes on after its refusal is ended in time', async () => {
  const fresh = await startService({ MAX_VERIFY_BYTES: '4' }, { lingerMs: 50 });
  const socket = await openTcp(fresh, upload('Transfer-Encoding: chunked') + chunk('A->A\n'));
  await replyOn(socket);
  await expect.poll(() => connectionCount(fresh)).toBe(0);
});

test('a stalled upload is dropped, and is no error of the service', async () => {
  const fresh = await startService({}, { stallMs: 1000 });
  const socket = await openTcp(fresh, `${upload('Content-Length: 100')}A->B\n`);
  await once(socket.resume(), 'close');
  await fresh.http.get('/healthz').expect(200);
  expect(fresh.logs.filter(({ level }) => level >= 40)).toEqual([]);
});

test('grading stops when its client has gone', async () => {
  const fresh = await startService();
  const write = vi.spyOn(Body.prototype, 'write');
  onTestFinished(() => write.mockRestore());
  const body = 'Some prose, which is slow to read.\n'.repeat(300_000);
  const socket = await openTcp(fresh, upload(`Content-Length: ${body.length}`) + body);
  await expect.poll(() => write.mock.calls.length, { interval: 1 }).toBeGreaterThan(0);
  socket.resetAndDestroy();
  await expect.poll(() => connectionCount(fresh)).toBe(0);
  const slices = write.mock.calls.length;
  await fresh.http.get('/v1/solution?disks=16').expect(200);
  expect(write.mock.calls.length).toBeLessThanOrEqual(slices + 1);
});

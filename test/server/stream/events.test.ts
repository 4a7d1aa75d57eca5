import { expect, test } from 'vitest';
import { openEvents } from '../../support/events.js';
import { terse, textbook } from '../../support/oracle.js';
import { metric, sharedService, startService } from '../../support/service.js';
import { movesIn, openStream } from '../../support/socket.js';

const shared = sharedService();
const SLOW = 'disks=3&rate=0.01';

test("the events are the WebSocket's messages, each with the offset after it", async () => {
  const query = 'disks=2&rate=50&explain=true';
  const { response, rest } = await openEvents(shared, query);
  const messages = await openStream(shared, query).until(({ type }) => type === 'done');
  const events = await rest();

  expect(response.headers.get('content-type')).toBe('text/event-stream');
  expect(response.headers.get('access-control-allow-origin')).toBe('*');
  expect([events[0], events.at(-1)]).toEqual([
    { ...messages[0], eventId: '0' },
    { ...messages.at(-1), eventId: '3' },
  ]);
  expect(movesIn(events)).toEqual(movesIn(messages));
  expect(events[1].explanation).toMatchObject({ algorithm: 'closed-form' });
});

test('large batches arrive whole, with ids that count their moves', async () => {
  const events = await (await openEvents(shared, 'disks=16&rate=max')).rest();
  expect(terse(movesIn(events))).toBe(terse(textbook(16)));
  for (const { offset, moves = [], eventId } of events) {
    expect(Number(eventId)).toBe(Number(offset) + moves.length);
  }
});

test('Last-Event-ID replaces the offset, and at the end it gets 204', async () => {
  const query = 'disks=64&offset=5&rate=max';
  const events = await (await openEvents(shared, query, String(2n ** 64n - 3n))).rest();
  expect(movesIn(events)).toEqual(textbook(2).slice(1));
  expect((await openEvents(shared, query, events.at(-1).eventId)).response.status).toBe(204);
});

test('with startAt, a reconnect joins at the live move', async () => {
  const query = `disks=20&offset=7&rate=0.01&startAt=${Date.now() - 950_000}`;
  const { next } = await openEvents(shared, query, '9');
  expect(await next()).toMatchObject({ type: 'state', offset: '17', eventId: '17' });
});

test.each([
  ['disks=3&paused=true', undefined, 'paused'],
  ['disks=3&window=1', undefined, 'window'],
  ['disks=3&offset=8', undefined, 'offset'],
  ['disks=3&startAt=1896080400', undefined, 'milliseconds'],
  ['disks=3', 'abc', 'Last-Event-ID'],
  ['disks=3', '8', 'offset'],
])('%s after the event %s is a problem', async (query, id, cause) => {
  const { response } = await openEvents(shared, query, id);
  expect(response.headers.get('content-type')).toContain('application/problem+json');
  expect(await response.json()).toMatchObject({
    detail: expect.stringContaining(cause),
  });
});

test('both kinds of stream share one limit, and a viewer that leaves frees its place', async () => {
  const service = await startService({ MAX_STREAMS_PER_CLIENT: '1' });
  const first = await openEvents(service, SLOW);
  expect((await openEvents(service, SLOW)).response.status).toBe(429);
  expect(await openStream(service, SLOW).next()).toMatchObject({ code: 'rate-limited' });
  // An error status would stop an EventSource for good.
  expect(await (await openEvents(service, SLOW, '2')).rest()).toMatchObject([
    { code: 'rate-limited', eventId: '2' },
  ]);

  first.leave();
  await expect.poll(() => metric(service, 'hanoi_open_streams')).toBe(0);
  expect((await openEvents(service, SLOW)).response.status).toBe(200);
});

test('a silent stream has heartbeats, and says when the service shuts down', async () => {
  const service = await startService({}, { heartbeatMs: 50 });
  const { next, rest } = await openEvents(service, SLOW);
  expect([await next(), await next(), await next()]).toMatchObject([
    { type: 'state' },
    { type: 'moves' },
    { type: 'heartbeat', eventId: '1' },
  ]);
  const [events] = await Promise.all([rest(), service.close()]);
  expect(events.at(-1)).toMatchObject({ type: 'error', status: 503, eventId: '1' });
});

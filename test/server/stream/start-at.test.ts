import { expect, test } from 'vitest';
import { sharedService } from '../../support/service.js';
import { openStream } from '../../support/socket.js';

const service = sharedService();

/** Move 10 was due 50 s ago, and move 11 is 50 s away. */
async function joinSlowRun() {
  const startAt = new Date(Date.now() - 1_050_000).toISOString();
  const stream = openStream(service, `disks=5&rate=0.01&startAt=${startAt}`);
  expect(await stream.next()).toMatchObject({ type: 'state', offset: '11', startAt });
  return { ...stream, startAt };
}

test.each([
  { type: 'pause' },
  { type: 'step' },
  { type: 'seek', offset: 3 },
  { type: 'restart' },
  { type: 'rate', rate: 0.01 },
])('$type leaves the run, and resume does not rejoin it', async (command) => {
  const { ask } = await joinSlowRun();
  expect((await ask(command)).at(-1)).not.toHaveProperty('startAt');
  expect((await ask({ type: 'resume' })).at(-1)).not.toHaveProperty('startAt');
});

test('resume, ack and a refused seek keep to the run', async () => {
  const { ask, send, startAt } = await joinSlowRun();
  send({ type: 'ack', offset: 11 });
  expect(await ask({ type: 'seek', offset: 99 })).toMatchObject([{ code: 'offset-out-of-range' }]);
  expect(await ask({ type: 'resume' })).toMatchObject([{ offset: '11', startAt }]);
});

test('a run that is over opens at its end', async () => {
  const { until } = openStream(service, 'disks=3&startAt=0');
  expect(await until(({ type }) => type === 'done')).toMatchObject([
    { type: 'state', offset: '7', position: 'CCC', startAt: '1970-01-01T00:00:00.000Z' },
    { type: 'done', offset: '7' },
  ]);
});

test('the monks of 1883 have made a move for each second since', async () => {
  const secondsSince = () => Math.ceil((Date.now() - Date.UTC(1883, 0, 1)) / 1000);
  const before = secondsSince();
  const { next } = openStream(service, 'disks=64&startAt=1883-01-01T01:00:00+01:00');
  const { offset } = await next();
  expect(Number(offset)).toBeGreaterThanOrEqual(before);
  expect(Number(offset)).toBeLessThanOrEqual(secondsSince());
});

test.each([
  ['startAt=0&paused=true', 'cannot go with paused=true'],
  ['startAt=0&rate=max', 'cannot go with rate=max'],
  ['startAt=2030-01-31T09:00:00', 'startAt must be ISO 8601 that ends in a zone'],
])('%s is refused', async (query, cause) => {
  const { next, closed } = openStream(service, `disks=3&${query}`);
  expect(await next()).toMatchObject({
    code: 'invalid-request',
    errors: [{ field: 'startAt', detail: expect.stringContaining(cause) }],
  });
  expect(await closed).toBe(1008);
});

test('viewers of one instant each get their own puzzle, and explanations only if asked', async () => {
  const run = `disks=20&rate=20&startAt=${Date.now()}`;
  const queries = ['to=C', 'to=C', 'to=B', 'to=C&explain=true'];
  const streams = queries.map((query) => openStream(service, `${run}&${query}`));
  for (const [index, query] of queries.entries()) {
    const { offset, moves, explanation } = (await streams[index].until(({ moves }) => moves)).at(
      -1,
    );
    const page = `/v1/moves?disks=20&${query.slice(0, 4)}&offset=${offset}&limit=${moves.length}`;
    expect(moves).toEqual((await service.http.get(page)).body.moves);
    expect(explanation !== undefined).toBe(query.includes('explain'));
  }
});

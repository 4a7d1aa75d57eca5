import { once } from 'node:events';
import { createServer } from 'node:http';
import { inspect } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { HanoiClient } from '../../src/client/index.js';
import { startGateway } from '../support/gateway.js';
import { textbook } from '../support/oracle.js';
import { sharedService } from '../support/service.js';

const service = sharedService();
const basic = (login) => `Basic ${Buffer.from(login).toString('base64')}`;

test.each([
  ['an object', 'Bearer t', '', { Authorization: 'Bearer t' }],
  ['Headers, over a password', 'Bearer t', 'ada:pw@', new Headers({ authorization: 'Bearer t' })],
  ['a password in the URL', basic('ada:p@ß/5%'), 'ada:p%40ß%2F5%@', undefined],
])('%s gets calls, streams and reconnections past a gateway', async (_, wanted, login, headers) => {
  const gateway = await startGateway(service, wanted);
  const client = new HanoiClient(`http://${login}${gateway.host}`, { headers });
  expect(await client.verify({ disks: 1, moves: 'AC' })).toMatchObject({ verdict: 'optimal' });

  const moves = [];
  for await (const move of client.stream({ disks: 3, rate: 'max', window: 1 }).moves()) {
    if (moves.push(move) === 2) gateway.dropAll();
  }
  expect(moves).toEqual(textbook(3));
});

test('no error holds the password', async () => {
  const { host } = await startGateway(service, 'Bearer t');
  const client = new HanoiClient(`http://ada:sesame@${host}`);
  const attempts = [
    () => client.summary({ disks: 3 }),
    () => client.stream({ disks: 3, retries: 0 }).moves().next(),
    async () => new HanoiClient(`ada:sesame@${host}`),
    async () => new HanoiClient(`http://ada:sesame/@${host}`),
  ];
  for (const attempt of attempts) {
    const error = inspect(await attempt().catch((thrown) => thrown));
    expect(error).toContain(host);
    expect(error).not.toContain('sesame');
  }
});

test.each([
  [200, 'text/html', '<h1>Log in</h1>'],
  [200, 'application/json', '{"status":"ok"}'],
  [401, 'application/problem+json', ''],
])("a gateway's own %i of %s is never taken for a reply", async (status, type, body) => {
  const gateway = createServer((_, response) =>
    response.writeHead(status, { 'content-type': type }).end(body),
  );
  await once(gateway.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void gateway.close());
  const client = new HanoiClient(`http://127.0.0.1:${gateway.address().port}`);
  for (const call of [
    client.verify({ disks: 1, moves: 'AC' }),
    client.moves({ disks: 1 }).next(),
  ].map((each) => each.catch((error) => error))) {
    expect(await call).toMatchObject({ name: 'HttpError', status });
  }
});

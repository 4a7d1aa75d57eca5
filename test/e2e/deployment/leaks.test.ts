import { once } from 'node:events';
import { connect } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { metric, startService } from '../../support/service.js';
import { connectionCount, get, handshake } from '../../support/socket.js';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

const VISITS = [
  handshake('disks=64&rate=2'),
  handshake('disks=64&rate=max&window=5000&algorithm=recursive'),
  handshake('disks=0'),
  get('/v1/moves?disks=64&limit=20000'),
  // The interim reply lets this one leave in the middle of its upload.
  'POST /v1/verify?disks=3 HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\nContent-Length: 99\r\n\r\nA->A\n',
];

/** Each visitor leaves rudely, as soon as it is answered. */
async function comeAndGo(service, count) {
  const visitors = VISITS.flatMap((visit) => [visit, visit, visit, visit]);
  await Promise.all(
    visitors.map(async (visit) => {
      for (let turn = 0; turn < count / visitors.length; turn++) {
        const socket = connect(service.port, '127.0.0.1');
        socket.write(visit);
        await once(socket, 'data');
        await once(socket.resetAndDestroy(), 'close');
      }
    }),
  );
  await expect.poll(() => connectionCount(service)).toBe(0);
}

function footprint({ app: { server, websocketServer }, logs }) {
  logs.length = 0;
  collectGarbage();
  const listeners = [process, server, websocketServer].flatMap((emitter) =>
    emitter.eventNames().map((name) => emitter.listenerCount(name)),
  );
  const timers = process
    .getActiveResourcesInfo()
    .filter((resource) => resource === 'Timeout').length;
  return { listeners, timers, heap: process.memoryUsage().heapUsed };
}

test('10,000 connections leave no timer, listener or memory behind', async () => {
  const service = await startService();
  // The heap grows while the code warms up, and is flat from then on.
  await comeAndGo(service, 10_000);
  const before = footprint(service);

  await comeAndGo(service, 10_000);
  expect(service.logs.filter(({ level }) => level >= 40)).toEqual([]);
  await expect.poll(() => footprint(service).timers).toBeLessThanOrEqual(before.timers + 2);
  const after = footprint(service);
  expect(after.listeners).toEqual(before.listeners);
  expect(after.heap - before.heap).toBeLessThan(1_000_000);
  expect(await metric(service, 'hanoi_open_streams')).toBe(0);
});

// A replica that is told to stop, behind deploy/nginx.conf in a real nginx.
import { expect, test } from 'vitest';
import { startCluster } from '../../support/cluster.js';
import { textbook } from '../../support/oracle.js';
import { metric } from '../../support/service.js';

test('on SIGTERM a stream reconnects once, and is not told to wait', async () => {
  const { client, replicas } = await startCluster();
  // With this one open on the other replica, the proxy prefers the one that is stopping.
  const bystander = client.stream({ disks: 3, paused: true })[Symbol.asyncIterator]();
  await bystander.next();
  const open = await Promise.all(replicas.map((each) => metric(each, 'hanoi_open_streams')));
  const serving = replicas[open.indexOf(0)];

  const events = [];
  for await (const event of client.stream({ disks: 64, rate: 50 })) {
    if (events.push(event) === 1) serving.child.kill('SIGTERM');
    else if (event.type === 'state') break;
  }
  await bystander.return();
  expect(events.filter(({ type }) => type === 'disconnected')).toEqual([
    { type: 'disconnected', retryInMs: expect.any(Number), error: undefined },
  ]);
  expect((await serving.exited).code).toBe(0);
});

test('pages go on while the proxy has no replica', async () => {
  const { client, replicas, startReplica } = await startCluster();
  const moves = [];
  let restarted;
  for await (const move of client.moves({ disks: 6, limit: 10 })) {
    if (moves.push(move) !== 10) continue;
    for (const { child } of replicas) child.kill('SIGKILL');
    await Promise.all(replicas.map(({ exited }) => exited));
    restarted = startReplica(replicas[0].port);
  }
  await restarted;
  expect(moves).toEqual(textbook(6));
});

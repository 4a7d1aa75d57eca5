// Viewers of one startAt, on two replicas behind deploy/nginx.conf in a real nginx.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { solve } from '../../../src/index.js';
import { startCluster } from '../../support/cluster.js';
import { metric } from '../../support/service.js';

const [DISKS, RATE] = [20, 1];
const solution = solve({ disks: DISKS });

/** Follows the run. Its `offset` is null while it is cut off or busy, and so shows nothing new. */
function view(client, options) {
  const stream = client.stream({ disks: DISKS, rate: RATE, ...options });
  const viewer = { offset: null, events: [], busyMs: 0 };
  onTestFinished(() => stream.close());
  void (async () => {
    for await (const event of stream) {
      viewer.events.push(event);
      viewer.offset = offsetAfter(event);
      if (viewer.busyMs === 0) continue;
      viewer.offset = null;
      await sleep(viewer.busyMs);
      viewer.busyMs = 0;
    }
  })();
  return viewer;
}

function offsetAfter({ type, offset, moves = [] }) {
  return type === 'disconnected' ? null : Number(offset) + moves.length;
}

const statesOf = ({ events }) => events.filter(({ type }) => type === 'state');

test('viewers agree within a move: late, slow, or through a restart', async () => {
  const { client, replicas, startReplica } = await startCluster();
  const startAt = Date.now() + 1000;
  const viewers = [{}, {}, { window: 1 }].map((options) => view(client, { startAt, ...options }));

  const spreads = [];
  const sampling = setInterval(() => {
    const offsets = viewers.map(({ offset }) => offset).filter((offset) => offset !== null);
    if (offsets.length > 1) spreads.push(Math.max(...offsets) - Math.min(...offsets));
  }, 20);
  onTestFinished(() => clearInterval(sampling));

  async function allPlayOn() {
    const target = Math.max(0, (Date.now() - startAt) / 1000) * RATE + 1;
    await expect.poll(() => viewers.every(({ offset }) => offset > target)).toBe(true);
  }

  await allPlayOn();
  for (const replica of replicas) {
    expect(await metric(replica, 'hanoi_open_streams')).toBeGreaterThan(0);
  }

  const late = view(client, { startAt });
  viewers.push(late);
  await allPlayOn();
  expect(statesOf(late)[0].offset).toBeGreaterThan(1n);

  // The service sees one of these fall behind, by its window. The other's client has to.
  const slow = viewers.slice(1, 3);
  for (const viewer of slow) viewer.busyMs = 3000;
  await expect.poll(() => slow.map((viewer) => statesOf(viewer).length)).toEqual([2, 2]);
  await allPlayOn();

  for (const { child, exited, port } of replicas) {
    child.kill('SIGTERM');
    await exited;
    await startReplica(port);
    await allPlayOn();
  }

  expect(Math.max(...spreads)).toBeLessThanOrEqual(1);
  expect(spreads).toContain(0);
  for (const { events } of viewers) {
    expect(events.map(({ type }) => type)).toContain('disconnected');
    events.forEach(({ type, offset, position, moves }, index) => {
      if (type === 'state') expect(position).toBe(solution.positionAt(offset));
      if (type !== 'moves') return;
      expect([Number(offset), moves[0]]).toEqual([
        offsetAfter(events[index - 1]),
        solution.moveAt(offset),
      ]);
    });
  }
});

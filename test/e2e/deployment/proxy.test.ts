// deploy/nginx.conf, in a real nginx, before two real replicas.
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { toStacks } from '../../../src/puzzle/position.js';
import { startCluster } from '../../support/cluster.js';
import { textbook } from '../../support/oracle.js';
import { launch, run } from '../../support/process.js';
import { metric } from '../../support/service.js';
import { handshake, openStream, openTcp } from '../../support/socket.js';

test('20 disks arrive exactly once while replicas are stopped and killed', async () => {
  const { client, replicas, startReplica } = await startCluster();
  const expected = textbook(20);
  const signals = ['SIGTERM', 'SIGKILL', 'SIGKILL', 'SIGTERM'];
  let [received, wrong, disconnections] = [0, 0, 0];

  for await (const event of client.stream({ disks: 20, rate: 'max' })) {
    if (event.type === 'done') break;
    if (event.type === 'disconnected') disconnections++;
    for (const { disk, from, to } of event.moves ?? []) {
      const move = expected[received++];
      if (disk !== move.disk || from !== move.from || to !== move.to) wrong++;
      if (received % 250_000 !== 0) continue;

      const streams = await Promise.all(replicas.map((each) => metric(each, 'hanoi_open_streams')));
      const serving = streams.indexOf(1);
      replicas[serving].child.kill(signals.shift());
      await replicas[serving].exited;
      replicas[serving] = await startReplica(replicas[serving].port);
    }
  }
  expect({ received, wrong, signals }).toEqual({ received: 2 ** 20 - 1, wrong: 0, signals: [] });
  expect(disconnections).toBeGreaterThanOrEqual(4);
});

test('streams leave a replica that freezes, before their clients give up on the proxy', async () => {
  const { client, replicas } = await startCluster();
  const openStreams = (replica) => metric(replica, 'hanoi_open_streams');
  const streams = Array.from({ length: 20 }, () => client.stream({ disks: 64, rate: 2 }));
  onTestFinished(() => streams.forEach((stream) => stream.close()));
  const disconnections = [];
  for (const stream of streams) void collectDisconnections(stream, disconnections);
  await expect.poll(() => Promise.all(replicas.map(openStreams))).toEqual([10, 10]);

  replicas[0].child.kill('SIGSTOP');
  await expect.poll(() => openStreams(replicas[1]), { timeout: 120_000, interval: 500 }).toBe(20);
  // One each: the proxy, and not the client, makes the second try.
  expect(disconnections).toHaveLength(10);
});

test('a small body to verify does not wait minutes for a frozen replica', async () => {
  const { url, replicas } = await startCluster();
  for (const { child } of replicas) child.kill('SIGSTOP');
  const signal = AbortSignal.timeout(60_000);
  const reply = await fetch(`${url}/v1/verify?disks=1`, { method: 'POST', body: 'AC', signal });
  expect(reply.status).toBe(504);
});

async function collectDisconnections(stream, events) {
  for await (const event of stream) if (event.type === 'disconnected') events.push(event);
}

test('an HTTP/1.0 client that half-closes gets its whole list', async () => {
  const { url } = await startCluster();
  const request = 'GET /v1/solution?disks=20&format=csv HTTP/1.0\r\n\r\n';
  const socket = await openTcp({ port: Number(new URL(url).port) }, request);
  const [, body] = (await text(socket.end())).split('\r\n\r\n');
  expect(body?.split('\n').length).toBe(2 ** 20 + 1);
});

test('a reader at 10 KB a second outlasts a minute, at a replica and behind the proxy', async () => {
  const { url, replicas } = await startCluster();
  async function slowlyReadLines(port) {
    const socket = await openTcp(
      { port },
      'GET /v1/solution?disks=20&format=text HTTP/1.0\r\n\r\n',
    );
    let start = '';
    while (start.length < 700_000) {
      await sleep(1000);
      start += socket.read(10_000) ?? '';
    }
    return (start + (await text(socket))).match(/^Move disk/gm).length;
  }
  const ports = [replicas[0].port, Number(new URL(url).port)];
  expect(await Promise.all(ports.map(slowlyReadLines))).toEqual([2 ** 20 - 1, 2 ** 20 - 1]);
});

test('the longest page URL passes through, and so does its link', async () => {
  const { url } = await startCluster();
  const [from, to] = ['ABCB', 'CABA'].map((word) =>
    JSON.stringify(toStacks(word.repeat(256), ['A', 'B', 'C'])),
  );
  const query = new URLSearchParams({
    disks: '1024',
    from,
    to,
    algorithm: 'closed-form',
    format: 'ndjson',
    limit: '100000',
    offset: String(2n ** 1022n),
  });
  const page = await fetch(`${url}/v1/moves?${query}`);
  expect((await page.text()).split('\n')).toHaveLength(100_001);
  const next = await fetch(url + /<(.+)>/.exec(page.headers.get('link'))[1]);
  expect((await next.text()).split('\n')).toHaveLength(100_001);
});

test('a large body to verify passes through, and so do an early verdict and a 413', async () => {
  const { url, client } = await startCluster({ MAX_VERIFY_BYTES: '40000000' });
  const list = await (await fetch(`${url}/v1/solution?disks=20`)).blob();
  expect(await client.verify({ disks: 20, moves: list })).toMatchObject({
    verdict: 'optimal',
    legalMoves: 2 ** 20 - 1,
  });
  expect(await client.verify({ disks: 19, moves: list })).toMatchObject({ verdict: 'illegal' });
  expect(await client.verify({ disks: 20, from: 'B', moves: list })).toMatchObject({
    verdict: 'illegal',
    legalMoves: 0,
  });
  await expect(client.verify({ disks: 20, moves: new Blob([list, list]) })).rejects.toMatchObject({
    code: 'too-large',
  });
});

test('the request after an early verdict is answered, on a client that keeps its connection', async () => {
  const { url } = await startCluster();
  const program = `
import http.client, json, sys
connection = http.client.HTTPConnection(sys.argv[1])
for _ in range(20):
    connection.request("POST", "/v1/verify?disks=3", b"A->A\\n" * 600_000)
    print(json.load(connection.getresponse())["verdict"])
    connection.request("GET", "/v1/summary?disks=3")
    print(json.load(connection.getresponse())["totalMoves"])`;
  expect(await run(['python3', '-c', program, new URL(url).host])).toBe('illegal\n7\n'.repeat(20));
});

test('a stream opens right after an early verdict', async () => {
  const { url } = await startCluster();
  const port = Number(new URL(url).port);
  for (let round = 0; round < 20; round++) {
    const body = 'AC\n'.repeat(40_000);
    await (await fetch(`${url}/v1/verify?disks=3`, { method: 'POST', body })).json();
    const socket = await openTcp({ port }, handshake('disks=3&paused=true'));
    expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 101/);
  }
});

test('one address has room for a school, and no more', async () => {
  const { url } = await startCluster({ MAX_STREAMS_PER_CLIENT: '5000' });
  async function statusOfStream() {
    const socket = await openTcp(
      { port: Number(new URL(url).port) },
      handshake('disks=3&paused=true'),
    );
    return String(await once(socket, 'data')).split(' ')[1];
  }
  const statuses = [];
  while (statuses.length < 4050) {
    statuses.push(...(await Promise.all(Array.from({ length: 50 }, statusOfStream))));
  }
  expect(statuses.join()).toBe([...Array(4000).fill(101), ...Array(50).fill(429)].join());
});

test('connections that send no whole request reach no replica, and are closed', async () => {
  const { url, replicas } = await startCluster();
  const proxy = { port: Number(new URL(url).port) };
  const heldBytes = () => Promise.all(replicas.map((each) => metric(each, 'hanoi_held_bytes')));
  const sockets = [];
  for (let pair = 0; pair < 100; pair++) {
    sockets.push(await openTcp(proxy, ''), await openTcp(proxy, 'GET /v1/summary?disks=3 HTT'));
  }
  // Shared by the two replicas, 200 connections would be charged 1.6 MB each.
  expect(Math.max(...(await heldBytes()))).toBeLessThan(200_000);
  for (const socket of sockets) socket.resume();
  await expect.poll(() => sockets.filter(({ closed }) => !closed)).toHaveLength(0);
});

test('a download whose replica dies fails at its client', async () => {
  const { url, replicas } = await startCluster();
  const response = await fetch(`${url}/v1/solution?disks=24`, {
    headers: { 'accept-encoding': 'identity' },
  });
  for (const { child } of replicas) child.kill('SIGKILL');
  await expect(response.body.pipeTo(new WritableStream())).rejects.toThrow('terminated');
});

test('an HTTP/1.0 client can tell that its download was cut', async () => {
  const { url, replicas } = await startCluster();
  const curl = launch(['curl', '-sS', '--http1.0', '--compressed', `${url}/v1/solution?disks=24`]);
  await once(curl.child.stdout, 'data');
  for (const { child } of replicas) child.kill('SIGKILL');
  expect((await curl.exited).stderr).toMatch(/^curl: \(18\)/);
});

test("the proxy keeps the page's origin and the client's address, and hides the metrics", async () => {
  const { url } = await startCluster({ CORS_ORIGIN: 'https://other.test', RATE_LIMIT: '2' });
  expect(await openStream({ url }, 'disks=3', { origin: url }).next()).toMatchObject({
    type: 'state',
  });
  expect((await fetch(`${url}/metrics`)).status).toBe(404);

  const statuses = [];
  for (let claim = 1; claim <= 5; claim++) {
    statuses.push(
      (
        await fetch(`${url}/v1/summary?disks=3`, {
          headers: { 'x-forwarded-for': `198.51.100.${claim}` },
        })
      ).status,
    );
  }
  expect(statuses).toContain(429);
});

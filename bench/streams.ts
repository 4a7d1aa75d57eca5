import { deepStrictEqual, ok } from 'node:assert';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { figure, median, percentile, printTable } from './report.js';
import { compare, describe, type Trial } from './rounds.js';
import { withServer, type Server } from './servers.js';
import { drain, megabytesPerSecond, UPGRADE } from './sockets.js';

const PUZZLE = 'disks=64&offset=12345678901234567890';
const STREAMS = 10_000;
const INTERVAL_MS = 500;
const WATCH_MS = 15_000;
const ROUNDS = 3;
/** The reference's speed depends on the size of its frames, so the best of these counts. */
const FRAME_KIB = [64, 128, 256, 1024];
const MOVE = Buffer.from('{"disk":');

interface Transport {
  readonly path: string;
  readonly headers: string[];
}

const WEB_SOCKET: Transport = { path: '/v1/stream', headers: UPGRADE };
const EVENTS: Transport = { path: '/v1/events', headers: [] };

function movesOf(message: Buffer): unknown[] | undefined {
  return (JSON.parse(message.toString()) as { moves?: unknown[] }).moves;
}

/** Checks a full-speed message against a page of another algorithm. */
async function checkMessage(service: Server): Promise<void> {
  const socket = new WebSocket(`ws://127.0.0.1:${service.port}/v1/stream?${PUZZLE}&rate=max`);
  const message = await new Promise<Buffer>((resolve) => {
    socket.on('message', (data: Buffer) => movesOf(data) && resolve(data));
  });
  socket.terminate();
  const moves = movesOf(message);
  const page = await fetch(
    `${service.url}/v1/moves?${PUZZLE}&limit=${moves?.length}&algorithm=recursive`,
  );
  deepStrictEqual(moves, movesOf(Buffer.from(await page.arrayBuffer())));
}

function reading(server: Server, path: string): Trial {
  return { server, load: (seconds) => megabytesPerSecond(drain(server, path, UPGRADE), seconds) };
}

export function oneStream(): Promise<void> {
  return withServer('service', {}, (service) =>
    withServer('limit', {}, async (limit) => {
      await checkMessage(service);
      const [ours, ...references] = await compare([
        reading(service, `/v1/stream?${PUZZLE}&rate=max`),
        ...FRAME_KIB.map((size) => reading(limit, `/${size * 1024}`)),
      ]);
      printTable(
        "One stream at rate=max, in MB a second (and the server's CPU)",
        references.map((reference, index) => ({
          "The reference's frames, KiB": String(FRAME_KIB[index]),
          Service: describe(ours),
          Reference: describe(reference),
          'Of the reference': figure(ours.rate / reference.rate),
        })),
      );
    }),
  );
}

/**
 * Reports how long after its due time each move arrives, counting from the handshake's answer, or
 * from the last beat of a `startAt`. The reader only counts moves: a WebSocket client would
 * saturate before the service does.
 */
async function openPaced(
  service: Server,
  transport: Transport,
  startAt: number | undefined,
  onMove: (lateMs: number) => void,
): Promise<Socket> {
  const together = startAt === undefined ? '' : `&startAt=${startAt}`;
  let due: number | undefined;
  return new Promise((resolve, reject) => {
    const socket = drain(
      service,
      `${transport.path}?${PUZZLE}&rate=${1000 / INTERVAL_MS}${together}`,
      transport.headers,
      (bytes) => {
        const now = Date.now();
        resolve(socket);
        if (startAt === undefined) due ??= now;
        for (let at = bytes.indexOf(MOVE); at >= 0; at = bytes.indexOf(MOVE, at + 1)) {
          due ??= now - ((now - (startAt ?? now)) % INTERVAL_MS);
          onMove(now - due);
          due += INTERVAL_MS;
        }
      },
    ).on('error', reject);
  });
}

interface Audience {
  readonly joiningLateMs: number;
  readonly lateMs: number;
  readonly microsecondsPerMove: number;
  readonly kilobytesPerStream: number;
  readonly secondsToJoin: number;
}

/** The viewers join one after another. Lateness is the 99th percentile. */
async function watch(server: Server, transport: Transport, startAt?: number): Promise<Audience> {
  const [idle, start] = [server.memory('VmRSS'), performance.now()];
  const lateness: number[] = [];
  const sockets: Socket[] = [];
  while (sockets.length < STREAMS) {
    sockets.push(await openPaced(server, transport, startAt, (late) => lateness.push(late)));
  }
  const [joining, secondsToJoin] = [lateness.length, (performance.now() - start) / 1000];

  const cpu = server.cpuSeconds();
  await sleep(WATCH_MS);
  const moves = lateness.length - joining;
  const microsecondsPerMove = ((server.cpuSeconds() - cpu) * 1e6) / moves;
  const kilobytesPerStream = ((server.memory('VmRSS') - idle) * 1000) / STREAMS;
  for (const socket of sockets) socket.resetAndDestroy();
  ok(moves > (0.95 * STREAMS * WATCH_MS) / INTERVAL_MS, `Only ${moves} moves came.`);
  return {
    joiningLateMs: percentile(lateness.slice(0, joining), 0.99),
    lateMs: percentile(lateness.slice(joining), 0.99),
    microsecondsPerMove,
    kilobytesPerStream,
    secondsToJoin,
  };
}

export function manyStreams(): Promise<void> {
  return compareAudiences('10,000 streams at 2 moves a second');
}

export function streamsInStep(): Promise<void> {
  return compareAudiences('10,000 streams of one startAt, at 2 moves a second', Date.now());
}

async function compareAudiences(title: string, startAt?: number): Promise<void> {
  const settings = { MAX_STREAMS_PER_CLIENT: String(STREAMS) };
  const measure = (name: 'service' | 'limit', transport: Transport): Promise<Audience> =>
    withServer(name, settings, (server) => watch(server, transport, startAt));
  const runs = { service: [] as Audience[], events: [] as Audience[], limit: [] as Audience[] };
  for (let round = 0; round < ROUNDS; round++) {
    runs.service.push(await measure('service', WEB_SOCKET));
    runs.events.push(await measure('service', EVENTS));
    runs.limit.push(await measure('limit', WEB_SOCKET));
  }
  const cost = (name: keyof typeof runs): number =>
    median(runs[name].map((run) => run.microsecondsPerMove));
  printTable(
    `${title}: ${figure(cost('service') / cost('limit'))} times the CPU of bare ws. ` +
      `Events take ${figure(cost('events') / cost('service'))} times the CPU of the WebSocket.`,
    Object.entries(runs).flatMap(([name, audiences]) =>
      audiences.map((audience) => ({
        Server: name,
        'Joined in, s': figure(audience.secondsToJoin),
        'Late while joining, ms': figure(audience.joiningLateMs),
        'Late after, ms': figure(audience.lateMs),
        'CPU a move, µs': figure(audience.microsecondsPerMove),
        'KB a stream': figure(audience.kilobytesPerStream),
      })),
    ),
  );
}

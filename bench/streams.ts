import { deepStrictEqual } from 'node:assert';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { figure, percentile, printTable } from './report.js';
import { compare, describe, type Trial } from './rounds.js';
import { withServer, type Server } from './servers.js';
import { drain, megabytesPerSecond, UPGRADE } from './sockets.js';

const PUZZLE = 'disks=64&offset=12345678901234567890';
const STREAMS = 10_000;
const INTERVAL_MS = 500;
const WATCH_MS = 20_000;
const MOVE = Buffer.from('{"disk":');

function movesOf(message: Buffer): unknown[] | undefined {
  return (JSON.parse(message.toString()) as { moves?: unknown[] }).moves;
}

/** Checks a full-speed message against a page of another algorithm, and resolves to its size. */
async function checkedMessageSize(service: Server): Promise<number> {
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
  return message.length;
}

function reading(server: Server, path: string): Trial {
  return { server, load: (seconds) => megabytesPerSecond(drain(server, path, UPGRADE), seconds) };
}

export function oneStream(): Promise<void> {
  return withServer('service', {}, (service) =>
    withServer('limit', {}, async (limit) => {
      const size = await checkedMessageSize(service);
      const [ours, bound] = await compare([
        reading(service, `/v1/stream?${PUZZLE}&rate=max`),
        reading(limit, `/${size}`),
      ]);
      printTable("MB a second (and the server's CPU)", [
        {
          Work: 'One stream at rate=max',
          Service: describe(ours),
          Limit: describe(bound),
          'Of the limit': figure(ours.rate / bound.rate),
        },
      ]);
    }),
  );
}

/**
 * Reports how long after its due time each move arrives, counting from the handshake.
 * The reader only counts moves: a WebSocket client would saturate before the service does.
 */
async function openPaced(service: Server, onMove: (lateMs: number) => void): Promise<Socket> {
  let due: number | undefined;
  return new Promise((resolve, reject) => {
    const socket = drain(
      service,
      `/v1/stream?${PUZZLE}&rate=${1000 / INTERVAL_MS}`,
      UPGRADE,
      (bytes) => {
        const now = performance.now();
        if (due === undefined) resolve(socket);
        due ??= now;
        for (let at = bytes.indexOf(MOVE); at >= 0; at = bytes.indexOf(MOVE, at + 1)) {
          onMove(now - due);
          due += INTERVAL_MS;
        }
      },
    ).on('error', reject);
  });
}

export function manyStreams(): Promise<void> {
  return withServer('service', { MAX_STREAMS_PER_CLIENT: String(STREAMS) }, async (service) => {
    const idle = service.memory('VmRSS');
    const lateness: number[] = [];
    const sockets: Socket[] = [];
    while (sockets.length < STREAMS) {
      const batch = Array.from({ length: 20 }, () =>
        openPaced(service, (late) => lateness.push(late)),
      );
      sockets.push(...(await Promise.all(batch)));
    }

    lateness.length = 0;
    const cpu = service.cpuSeconds();
    await sleep(WATCH_MS);
    const row = {
      'Moves received': `${figure(lateness.length)} of ${figure((STREAMS * WATCH_MS) / INTERVAL_MS)}`,
      'Median late, ms': figure(percentile(lateness, 0.5)),
      '99th percentile, ms': figure(percentile(lateness, 0.99)),
      'KB a stream': figure(((service.memory('VmRSS') - idle) * 1000) / STREAMS),
      CPU: `${Math.round(((service.cpuSeconds() - cpu) / WATCH_MS) * 100_000)}%`,
    };
    for (const socket of sockets) socket.destroy();
    printTable('10,000 streams at 2 moves a second, for 20 s', [row]);
  });
}

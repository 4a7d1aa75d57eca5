// One client does its worst, and another's requests are timed. FLOOD=text runs only the rows that have it.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Waits } from './bystander.js';
import { HEAVY_WORK, SOCKET_FLOODS, type Flood } from './floods.js';
import { withProxy } from './proxy.js';
import { figure, median, percentile, printTable } from './report.js';
import { withServer, type Server } from './servers.js';

const SECONDS = 6;
const scratch = Buffer.alloc(1024 * 1024);

/** Returns a function that ends the flood. */
function start(flood: Flood, port: number): () => void {
  const { opening, repeated, afterMs, everyMs, stopsReading, reopensOn } = flood;
  const sockets = new Set<Socket>();
  let [opened, isOver] = [0, false];

  function open(): void {
    const callback = (): boolean => {
      if (reopensOn === 'data') socket.resetAndDestroy();
      return !stopsReading;
    };
    const socket = connect({ port, host: '127.0.0.1', onread: { buffer: scratch, callback } });
    sockets.add(socket);
    socket
      .on('error', () => undefined)
      .write(typeof opening === 'string' ? opening : opening(opened++));
    if (reopensOn === 'connect') socket.on('connect', () => socket.destroy());
    socket.on('close', () => {
      sockets.delete(socket);
      if (reopensOn && !isOver) open();
    });
    const repeat = (error?: Error | null): void => {
      if (error || !repeated) return;
      socket.write(repeated, (failure) => setTimeout(repeat, everyMs ?? 0, failure));
    };
    setTimeout(repeat, afterMs ?? 0);
  }

  for (let count = 0; count < flood.connections; count++) open();
  return () => {
    isOver = true;
    for (const [index, socket] of [...sockets].entries()) {
      if (index % 2 === 0 || socket.connecting) socket.destroy();
      else socket.resetAndDestroy();
    }
  };
}

async function measure(
  flood: Flood,
  port: number,
  replicas: Server[],
): Promise<Record<string, string>> {
  const bystander = fork(new URL('bystander.ts', import.meta.url), [String(port)]);
  await once(bystander, 'message');
  const stop = start(flood, port);
  await sleep(SECONDS * 1000);
  // The flood's end is timed too: its connections all close at once.
  stop();
  await sleep(1000);
  bystander.send('report');
  const [{ small, connecting, large }] = (await once(bystander, 'message')) as [Waits];
  return {
    'Small: median, ms': figure(median(small)),
    'Slowest, ms': figure(percentile(small, 1)),
    'Slowest if it connects, ms': figure(percentile(connecting, 1)),
    'Large page: slowest, ms': figure(percentile(large, 1)),
    'Peak memory so far, MB': figure(Math.max(...replicas.map((each) => each.memory('VmHWM')))),
  };
}

/** The same processes meet every flood, so whatever one leaves behind counts against the next. */
async function floodInTurn(
  title: string,
  floods: Record<string, Flood>,
  port: number,
  replicas: Server[],
): Promise<void> {
  const rows = [];
  for (const [name, flood] of Object.entries(floods)) {
    if (!name.includes(process.env.FLOOD ?? '')) continue;
    rows.push({ 'One client': name, ...(await measure(flood, port, replicas)) });
  }
  printTable(title, rows);
}

export function rivals(): Promise<void> {
  return withServer('service', {}, (service) =>
    floodInTurn('Another client, beside heavy work', HEAVY_WORK, service.port, [service]),
  );
}

export function socketFloods(): Promise<void> {
  return withServer('service', {}, (service) =>
    floodInTurn('Another client, beside floods', SOCKET_FLOODS, service.port, [service]),
  );
}

export function proxiedRivals(): Promise<void> {
  return withProxy((port, replicas) =>
    floodInTurn(
      'Another client, through nginx',
      { ...HEAVY_WORK, ...SOCKET_FLOODS },
      port,
      replicas,
    ),
  );
}

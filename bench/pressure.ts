import { match, ok } from 'node:assert';
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLASSIC_ALGORITHMS } from '../src/solver/explanation.js';
import { probeHealth } from './probe.js';
import { figure, median, percentile, printTable } from './report.js';
import { withServer, type Server } from './servers.js';
import { download, drain, UPGRADE } from './sockets.js';

const UNBOUNDED = { MAX_SOLUTION_MOVES: String(2 ** 50) };

/** Every algorithm, at few disks and at 1,024, as a download, a gzipped one, and two streams. */
const READERS = CLASSIC_ALGORITHMS.flatMap((algorithm) => {
  const few = `algorithm=${algorithm}&disks=40`;
  const many = `algorithm=${algorithm}&from=${'C'.repeat(984)}${'ABCB'.repeat(10)}`;
  const scattered = `algorithm=${algorithm}&from=${'ABCB'.repeat(256)}&offset=${2n ** 1022n}`;
  return [
    { path: `/v1/solution?${many}`, headers: [] },
    { path: `/v1/solution?${few}`, headers: ['Accept-Encoding: gzip'] },
    { path: `/v1/stream?${few}&rate=max`, headers: UPGRADE },
    { path: `/v1/stream?${scattered}&rate=max&explain=true`, headers: UPGRADE },
  ];
});

function openReaders(server: Server, count: number): ReturnType<typeof drain>[] {
  return Array.from({ length: count }, () => READERS)
    .flat()
    .slice(0, count)
    .map(({ path, headers }) => drain(server, path, headers).on('error', () => undefined));
}

export async function listMemory(): Promise<void> {
  const peak = async (disks: number): Promise<number> => {
    const peaks = [];
    for (let round = 0; round < 3; round++) {
      peaks.push(
        await withServer('service', {}, async (service) => {
          ok((await download(service, `/v1/solution?disks=${disks}`)) > 31 * 2 ** disks);
          return service.memory('VmHWM');
        }),
      );
    }
    return median(peaks);
  };
  const [short, long] = [await peak(20), await peak(24)];
  printTable('Peak memory of a new process that serves one whole list, MB', [
    { '20 disks': figure(short), '24 disks': figure(long), Ratio: figure(long / short) },
  ]);
}

export async function fastReaders(): Promise<void> {
  const rows = [];
  for (const count of [16, 200]) {
    const times = await withServer('service', UNBOUNDED, async (service) => {
      const readers = openReaders(service, count);
      await sleep(1000);
      const probes = await probeHealth(service, sleep(8000));
      if (readers.some(({ bytesRead }) => bytesRead < 10_000)) {
        throw new Error('A reader was refused or starved.');
      }
      for (const reader of readers) reader.destroy();
      return probes;
    });
    rows.push({
      Readers: String(count),
      'Median, ms': figure(median(times)),
      'Slowest, ms': figure(percentile(times, 1)),
    });
  }
  printTable('/healthz among full-speed readers', rows);
}

/** The median time to grade 20 disks of CSV, from another address than the downloads'. */
async function uploadMs({ port }: Server, body: string): Promise<number> {
  const times = [];
  for (let round = 0; round < 9; round++) {
    const start = performance.now();
    const addresses = { host: '127.0.0.1', port, localAddress: '127.0.0.2' };
    const upload = request({ ...addresses, method: 'POST', path: '/v1/verify?disks=20' });
    const [reply] = (await once(upload.end(body), 'response')) as [IncomingMessage];
    match(await text(reply), /"optimal"/);
    times.push(performance.now() - start);
  }
  return median(times);
}

export function uploadBesideDownloads(): Promise<void> {
  return withServer('service', UNBOUNDED, async (service) => {
    const body = await (await fetch(`${service.url}/v1/solution?disks=20&format=csv`)).text();
    const idle = await uploadMs(service, body);
    const downloads = Array.from({ length: 4 }, () => drain(service, '/v1/solution?disks=50'));
    const busy = await uploadMs(service, body);
    for (const each of downloads) each.destroy();
    printTable('A 6 MB upload, ms', [
      { Idle: figure(idle), 'Beside four downloads': figure(busy), Ratio: figure(busy / idle) },
    ]);
  });
}

export function stalledReaders(): Promise<void> {
  return withServer('service', UNBOUNDED, async (service) => {
    const idle = service.memory('VmRSS');
    const idleFiles = service.openFiles();
    const readers = openReaders(service, 200).map((reader) => reader.pause());
    const start = performance.now();
    do {
      ok(performance.now() - start < 900_000, 'Some readers were never dropped.');
      await sleep(1000);
    } while (service.openFiles() > idleFiles);

    for (const reader of readers) reader.destroy();
    printTable('200 readers that stop reading', [
      {
        'Peak memory above idle, MB': figure(service.memory('VmHWM') - idle),
        'All dropped after, s': figure((performance.now() - start) / 1000),
      },
    ]);
  });
}

import { strictEqual } from 'node:assert';
import { HanoiClient } from '../src/client/index.js';
import { MAX_PAGE_MOVES } from '../src/protocol/limits.js';
import type { PageBody } from '../src/protocol/replies.js';
import { figure, median, printTable } from './report.js';
import { withServer, type Server } from './servers.js';

const ROUNDS = 7;

/** Each way of reading a solution resolves to how often its smallest disk moves. */
async function readByClient(service: Server, disks: number): Promise<number> {
  let count = 0;
  for await (const { disk } of new HanoiClient(service.url).moves({ disks })) {
    if (disk === 1) count++;
  }
  return count;
}

async function readByFetch(service: Server, disks: number): Promise<number> {
  let count = 0;
  let path: string | null = `/v1/moves?disks=${disks}&limit=${MAX_PAGE_MOVES}`;
  while (path) {
    const page = (await (await fetch(service.url + path)).json()) as PageBody;
    for (const { disk } of page.moves) if (disk === 1) count++;
    path = page.next;
  }
  return count;
}

export function clientPaging(): Promise<void> {
  return withServer('service', {}, async (service) => {
    const rows = [];
    for (const disks of [10, 17, 21]) {
      const time = async (read: typeof readByFetch): Promise<number> => {
        const start = performance.now();
        strictEqual(await read(service, disks), 2 ** (disks - 1));
        return ((performance.now() - start) * 1e6) / 2 ** disks;
      };
      const [client, plain]: [number[], number[]] = [[], []];
      for (let round = 0; round < ROUNDS; round++) {
        client.push(await time(readByClient));
        plain.push(await time(readByFetch));
      }
      rows.push({
        Disks: String(disks),
        'moves()': figure(median(client)),
        'Plain fetch': figure(median(plain)),
        Ratio: figure(median(client) / median(plain)),
      });
    }
    printTable('Nanoseconds a move, in the typed client', rows);
  });
}

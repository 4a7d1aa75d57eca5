// The requests that are timed, and the checks that their replies are right.
import { deepStrictEqual } from 'node:assert';
import type { Trial } from './rounds.js';
import type { Server } from './servers.js';
import { download } from './sockets.js';

export const DEEP = 12345678901234567890n;
export const WHOLE_LIST = '/v1/solution?disks=20';

export function page(limit: number, offset: bigint | '' = DEEP, disks = 64): string {
  return `/v1/moves?disks=${disks}&limit=${limit}&offset=${offset}`;
}

/** Checks that the two agree on the moves, and resolves to the size of the service's reply. */
export async function checkedSize(service: Server, plain: Server, path: string): Promise<number> {
  const text = await (await fetch(service.url + path)).text();
  const expected = (await (await fetch(plain.url + path)).json()) as { moves: unknown };
  deepStrictEqual((JSON.parse(text) as typeof expected).moves, expected.moves);
  return text.length;
}

/** For replies of megabytes, which wrk cannot keep up with: it reads 8 KB at a time. */
export function downloads(server: Server, path: string, minBytes = 0): Trial {
  async function load(seconds: number): Promise<number> {
    const start = performance.now();
    let count = 0;
    const reader = async (): Promise<void> => {
      for (; performance.now() - start < seconds * 1000; count++) {
        if ((await download(server, path)) < minBytes) throw new Error(`${path} was cut short.`);
      }
    };
    await Promise.all([reader(), reader()]);
    return count / ((performance.now() - start) / 1000);
  }
  return { server, load };
}

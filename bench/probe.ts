import { setTimeout as sleep } from 'node:timers/promises';
import type { Server } from './servers.js';

/** The milliseconds that each call to /healthz took, one after another until `work` is over. */
export async function probeHealth(server: Server, work: Promise<unknown>): Promise<number[]> {
  let isOver = false;
  const over = work.finally(() => (isOver = true));
  const times: number[] = [];
  do {
    const start = performance.now();
    await (await fetch(`${server.url}/healthz`)).text();
    times.push(performance.now() - start);
    await Promise.race([sleep(20), over]);
  } while (!isOver);
  return times;
}

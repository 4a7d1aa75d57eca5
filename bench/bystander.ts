// A process that plays another client, at another address, until it is told to report.
import { once } from 'node:events';
import { Agent, request, type IncomingMessage, type RequestOptions } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Waits {
  /** A 3-move list to grade, on a connection that is kept open. */
  readonly small: number[];
  /** The same, on a new connection each time. */
  readonly connecting: number[];
  /** A page of 100,000 moves, on a connection that is kept open. */
  readonly large: number[];
}

const ADDRESSES = { host: '127.0.0.1', port: Number(process.argv[2]), localAddress: '127.0.0.2' };
const SMALL = { method: 'POST', path: '/v1/verify?disks=2' };
const LARGE = { path: '/v1/moves?disks=64&limit=100000' };
let isOver = false;

async function time(options: RequestOptions): Promise<number> {
  const start = performance.now();
  const asked = request({ ...ADDRESSES, ...options }).end(options.method && 'AB\nAC\nBC\n');
  const [reply] = (await once(asked, 'response')) as [IncomingMessage];
  if (reply.statusCode !== 200) throw new Error(`The bystander got ${reply.statusCode}.`);
  await once(reply.resume(), 'end');
  return performance.now() - start;
}

async function keepTiming(options: RequestOptions, pauseMs: number): Promise<number[]> {
  const times = [];
  do {
    times.push(await time(options));
    await sleep(pauseMs);
  } while (!isOver);
  return times;
}

await time(SMALL);
await time(LARGE);
process.once('message', () => (isOver = true));
const timing = Promise.all([
  keepTiming({ ...SMALL, agent: new Agent({ keepAlive: true }) }, 20),
  keepTiming({ ...SMALL, agent: false }, 20),
  keepTiming({ ...LARGE, agent: new Agent({ keepAlive: true }) }, 250),
]);
await sleep(200);
process.send?.('ready');

const [small, connecting, large] = await timing;
process.send?.({ small, connecting, large } satisfies Waits, () => process.exit());

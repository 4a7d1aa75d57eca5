// A process that plays another client, at another address, until it is told to report.
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Waits {
  /** A 3-move list to grade, on a new connection each time. */
  readonly small: number[];
  /** A page of 100,000 moves. */
  readonly large: number[];
}

const port = Number(process.argv[2]);
const HEADERS = 'HTTP/1.1\r\nHost: bench\r\nConnection: close\r\n';
const SMALL = `POST /v1/verify?disks=2 ${HEADERS}Content-Length: 9\r\n\r\nAB\nAC\nBC\n`;
const LARGE = `GET /v1/moves?disks=64&limit=100000 ${HEADERS}\r\n`;

async function time(request: string): Promise<number> {
  const start = performance.now();
  const socket = connect({ port, host: '127.0.0.1', localAddress: '127.0.0.2' });
  socket.write(request);
  const [first] = (await once(socket, 'data')) as [Buffer];
  if (!first.includes('HTTP/1.1 200')) throw new Error(`The bystander got ${first.toString()}`);
  await once(socket.resume(), 'close');
  return performance.now() - start;
}

await time(SMALL);
await time(LARGE);
let isOver = false;
process.once('message', () => (isOver = true));
process.send?.('ready');

const waits: Waits = { small: [], large: [] };
do {
  waits.small.push(await time(SMALL));
  if (waits.small.length % 10 === 1) waits.large.push(await time(LARGE));
  await sleep(20);
} while (!isOver);
process.send?.(waits, () => process.disconnect());

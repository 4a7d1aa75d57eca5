// The worst that one client can do, each as what it sends on each of its connections.
import { UPGRADE } from './sockets.js';

export interface Flood {
  readonly connections: number;
  readonly opening: string | ((index: number) => string);
  /** Sent again and again: at this interval, or else as fast as it is taken. */
  readonly repeated?: string | Buffer;
  readonly afterMs?: number;
  readonly everyMs?: number;
  readonly stopsReading?: boolean;
  /** Opens a new connection when this event comes. */
  readonly reopensOn?: 'connect' | 'data' | 'close';
}

const SCATTERED = `from=${'ABCB'.repeat(256)}`;
const HARDEST = `${SCATTERED}&to=${'CABA'.repeat(256)}&rules=AB,AC,BA,BC,CA`;
const DEEP = `offset=${2n ** 1000n + 12345n}`;
const PAD = `X-Pad: ${'x'.repeat(30_000)}`;
const GZIP = 'Accept-Encoding: gzip';
const CLOSE = 'Connection: close';
const CHUNKED = 'Transfer-Encoding: chunked';
const BYTE_CHUNKS = '1\r\n\n\r\n'.repeat(10_000);
const LONG_LIST = '/v1/solution?disks=24';

function get(path: string, ...headers: string[]): string {
  return [`GET ${path} HTTP/1.1`, 'Host: bench', ...headers, '', ''].join('\r\n');
}

function upload(query: string, header = 'Content-Length: 60000000'): string {
  return get(`/v1/verify?${query}`, header).replace('GET', 'POST');
}

function stream(query: string): string {
  return get(`/v1/stream?${query}`, ...UPGRADE);
}

/** Short text frames, with a mask of zeros. */
function frames(command: object, count = 1): Buffer {
  const text = Buffer.from(JSON.stringify(command));
  const frame = Buffer.concat([Buffer.of(0x81, 0x80 + text.length, 0, 0, 0, 0), text]);
  return Buffer.alloc(count * frame.length, frame);
}

/** Empty, with a mask of zeros. */
const PING = Buffer.of(0x89, 0x80, 0, 0, 0, 0);

const EXPLAINED = stream(`${SCATTERED}&${DEEP}&algorithm=recursive&explain=true&paused=true`);
const STEP = frames({ type: 'step' });

/** Between them, these fill the cache of pieces. */
const VARIETY = [
  ...['cyclic', 'adjacent', 'AB,AC,BA,BC,CA', 'AB,AC,BA,CB', 'AB,BA,BC,CA'].map(
    (rules) => `rules=${rules}`,
  ),
  ...[3, 4, 5, 6, 7, 8].map((pegs) => `pegs=${pegs}`),
]
  .flatMap((variant) =>
    ['json', 'ndjson', 'csv', 'text'].map((format) => `${variant}&format=${format}`),
  )
  .map((query) => get(`/v1/moves?disks=1024&limit=100000&offset=12345&${query}`, CLOSE));

/** Real work, in excess. The service shares it out. */
export const HEAVY_WORK: Record<string, Flood> = {
  'Large pages of many variants, in every format': {
    connections: 20,
    opening: (index) => VARIETY[index % VARIETY.length] as string,
    reopensOn: 'close',
  },
  '1,000 explained streams, 10 steps a second': {
    connections: 1000,
    opening: EXPLAINED,
    repeated: STEP,
    everyMs: 100,
  },
  'The same, never read': {
    connections: 1000,
    opening: EXPLAINED,
    repeated: STEP,
    everyMs: 100,
    stopsReading: true,
  },
  '1,000 streams of endless acks': {
    connections: 1000,
    opening: stream('disks=64&paused=true'),
    repeated: frames({ type: 'ack', offset: 0 }, 2000),
  },
  '1,000 streams at full speed, never read': {
    connections: 1000,
    opening: stream(`pegs=4&disks=1024&rate=max`),
    stopsReading: true,
  },
  'New streams, 200 at a time': { connections: 200, opening: stream(HARDEST), reopensOn: 'data' },
  '200 endless uploads': {
    connections: 200,
    opening: upload('disks=1024'),
    repeated: 'AB\nBA\n'.repeat(10_000),
  },
  '4,500 open uploads of 150 KB': {
    connections: 4500,
    opening: upload('disks=3') + 'AB\nBA\n'.repeat(25_000),
  },
  '3,000 stalled downloads on four pegs': {
    connections: 3000,
    opening: get('/v1/moves?pegs=4&disks=1024&limit=100000').repeat(5),
    stopsReading: true,
  },
  '500 connections of the costliest requests': {
    connections: 500,
    opening: get(`/v1/explain?${HARDEST}&${DEEP}`, GZIP).repeat(4),
  },
  "500 connections that fetch the docs' script": {
    connections: 500,
    opening: get('/docs/static/swagger-ui-bundle.js', GZIP, CLOSE),
    reopensOn: 'close',
  },
  '900 stalled downloads, each of other moves': {
    connections: 900,
    opening: (index) =>
      get(`/v1/moves?pegs=4&disks=1024&limit=100000&offset=${index * 987_654_321_987}`).repeat(3),
    stopsReading: true,
  },
};

/** These are the proxy's to stop. The service need only survive them. */
export const SOCKET_FLOODS: Record<string, Flood> = {
  '1,000 streams of endless pings': {
    connections: 1000,
    opening: stream('disks=64&paused=true'),
    repeated: Buffer.alloc(10_000 * PING.length, PING),
  },
  '200 uploads in chunks of a byte': {
    connections: 200,
    opening: upload('disks=3', CHUNKED),
    repeated: BYTE_CHUNKS,
  },
  '40 stalled downloads, each before 990 requests of 30 KB': {
    connections: 40,
    opening: get(LONG_LIST),
    repeated: get('/healthz', PAD),
    stopsReading: true,
  },
  '1,200 stalled downloads, each before 6,000 parameters': {
    connections: 1200,
    opening: get(LONG_LIST) + get(`/?${[...Array(6000).keys()].join('&')}`),
    stopsReading: true,
  },
  '300 stalled downloads with bodies in chunks of a byte': {
    connections: 300,
    opening: get(LONG_LIST, CHUNKED),
    repeated: BYTE_CHUNKS,
    stopsReading: true,
  },
  '500 connections of endless small requests': {
    connections: 500,
    opening: '',
    repeated: get('/').repeat(2000),
  },
  '12,000 idle connections': { connections: 12_000, opening: '' },
  'New connections, 1,000 at a time': { connections: 1000, opening: '', reopensOn: 'connect' },
  '4,000 unfinished heads of 30 KB': { connections: 4000, opening: get('/', PAD).trimEnd() },
  '1,000 connections that wait, and then all pipeline at once': {
    connections: 1000,
    opening: '',
    repeated: get('/healthz').repeat(20_000),
    afterMs: 2000,
  },
};

import { pipeline } from 'node:stream/promises';
import { HanoiClient, type StreamOptions } from '../../client/index.js';
import { parseQuery } from '../../protocol/parse.js';
import { randomQuery, streamQuery } from '../../protocol/queries.js';
import { formatMove } from '../../puzzle/move.js';
import { buildApp } from '../../server/app.js';
import { listen } from '../../server/listen.js';
import { readSettings } from '../../server/settings.js';
import { animate } from './animate.js';

const DEFAULT_DISKS = '5';
const PAGE_MOVES = 10_000;

type Flags = Partial<
  Record<'disks' | 'from' | 'to' | 'seed' | 'algorithm' | 'rate' | 'offset' | 'url', string>
> & { random?: boolean };

export async function watch({ url, ...flags }: Flags): Promise<void> {
  if (url !== undefined) return watchAt(url, flags);

  const settings = readSettings({ PORT: '0', RATE_LIMIT: '0' });
  const app = await buildApp(settings, { timings: { noticeMs: 0, graceMs: 0 } });
  try {
    await watchAt(await listen(app, settings), flags);
  } finally {
    await app.close();
  }
}

async function watchAt(url: string, { random, seed, ...flags }: Flags): Promise<void> {
  const client = new HanoiClient(url);
  const isSized = [flags.from, flags.to].some((placement) => placement && placement.length > 1);
  const disks = flags.disks ?? (isSized ? undefined : DEFAULT_DISKS);
  const {
    from,
    to,
    algorithm,
    rate,
    offset,
    disks: size,
  } = parseQuery(streamQuery, { ...flags, disks });

  try {
    const drawn =
      random || seed !== undefined
        ? await client.random(parseQuery(randomQuery, { disks, to, seed }))
        : undefined;
    const puzzle = {
      disks: size,
      from: drawn?.puzzle.from ?? from,
      to,
      algorithm,
      offset,
    } as StreamOptions;
    // Any refusal comes now, before the terminal is taken over.
    await client.position(puzzle);
    if (process.stdout.isTTY) await animate(client, { ...puzzle, rate }, drawn?.seed);
    else await print(client, puzzle);
  } catch (error) {
    // This is how `fetch` reports a failure of the network.
    if (!(error instanceof TypeError && error.cause instanceof Error)) throw error;
    throw new Error(`Cannot reach a service at ${url}: ${error.cause.message || error.message}.`, {
      cause: error,
    });
  }
}

async function print(client: HanoiClient, puzzle: StreamOptions): Promise<void> {
  async function* pages(): AsyncGenerator<string> {
    for (let offset = puzzle.offset ?? null; offset !== null;) {
      const page = await client.page({ ...puzzle, offset, limit: PAGE_MOVES });
      yield page.moves.map((move) => `${formatMove(move)}\n`).join('');
      offset = page.nextOffset;
    }
  }
  try {
    await pipeline(pages, process.stdout);
  } catch (error) {
    // A reader such as `head` leaves when it has enough.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}

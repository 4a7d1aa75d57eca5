// What a client gets that asks for gzip, as browsers, `fetch` and Python's do; and the variants.
import { deepStrictEqual, ok } from 'node:assert';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import type { PageBody } from '../src/protocol/replies.js';
import { Board } from '../src/puzzle/board.js';
import { rulesOf } from '../src/puzzle/rules.js';
import { checkedSize, DEEP, downloads, page, WHOLE_LIST } from './pages.js';
import { figure, median, printTable } from './report.js';
import { compare, describe, type Trial } from './rounds.js';
import { withServer, type Server } from './servers.js';
import { expecting, wrk } from './wrk.js';

const GZIP = '--header=Accept-Encoding: gzip';
const NEW_OFFSETS = '--script=bench/new-offsets.lua';
const FETCHES = 21;

async function bodyOnWire(server: Server, path: string, coding: string): Promise<Buffer> {
  const request = get(server.url + path, { headers: { 'accept-encoding': coding } });
  const [reply] = (await once(request, 'response')) as [IncomingMessage];
  return buffer(reply);
}

/** A trial that holds every reply to a first one, which has inflated to the plain bytes. */
async function gzipped(service: Server, path: string): Promise<Trial & { bytes: number }> {
  const body = await bodyOnWire(service, path, 'gzip');
  ok(gunzipSync(body).equals(await bodyOnWire(service, path, 'identity')));
  return { ...wrk(service, path, GZIP, ...expecting(body)), bytes: body.length };
}

async function fetchMs(server: Server, path: string): Promise<number> {
  const times = [];
  for (let round = 0; round < FETCHES; round++) {
    const start = performance.now();
    await (await fetch(server.url + path)).arrayBuffer();
    times.push(performance.now() - start);
  }
  return median(times);
}

export function withGzip(): Promise<void> {
  return withServer('service', {}, (service) =>
    withServer('plain', {}, async (plain) => {
      const rows = [];
      for (const [name, path] of [
        ['1,000-move page', page(1000)],
        ['100,000-move page', page(100_000)],
        ['Whole list, 20 disks', WHOLE_LIST],
      ] as const) {
        const size = await checkedSize(service, plain, path);
        const trial = await gzipped(service, path);
        const isSmall = path === page(1000);
        const [ours, uncompressed, obvious] = await compare([
          trial,
          isSmall ? wrk(service, path) : downloads(service, path, size),
          isSmall ? wrk(plain, path) : downloads(plain, path),
        ]);
        rows.push({
          Work: name,
          Gzip: describe(ours),
          KB: figure(trial.bytes / 1000),
          'Times uncompressed': figure(ours.rate / uncompressed.rate),
          'Times plain': figure(ours.rate / obvious.rate),
          'One fetch, ms': figure(await fetchMs(service, path)),
          'From plain, ms': figure(await fetchMs(plain, path)),
        });
      }
      printTable("Gzipped replies a second (and the server's CPU)", rows);
    }),
  );
}

export function smallPage(): Promise<void> {
  return withServer('service', {}, (service) =>
    withServer('ready', {}, async (ready) => {
      const trial = await gzipped(service, page(1000));
      const body = await bodyOnWire(ready, `/${trial.bytes}`, 'gzip');
      const [ours, unchanged, bound] = await compare([
        trial,
        wrk(service, page(1000), GZIP, '--header=If-None-Match: *'),
        wrk(ready, `/${trial.bytes}`, GZIP, ...expecting(body)),
      ]);
      printTable("Gzipped 1,000-move pages a second (and the server's CPU)", [
        {
          Service: describe(ours),
          'Fastify, a ready buffer': describe(bound),
          Ratio: figure(ours.rate / bound.rate),
          'Ratio of its 304': figure(unchanged.rate / bound.rate),
        },
      ]);
    }),
  );
}

/** Replays a page under its rules. It must end where the next page starts. */
async function replayedSize(service: Server, path: string): Promise<number> {
  const text = await (await fetch(service.url + path)).text();
  const { puzzle, position, moves, next } = JSON.parse(text) as PageBody;
  const board = new Board(position, rulesOf(puzzle));
  for (const move of moves) {
    deepStrictEqual(board.judge(move), move);
    board.apply(move);
  }
  const following = (await (await fetch(service.url + String(next))).json()) as PageBody;
  deepStrictEqual(board.position, following.position);
  return text.length;
}

export function variants(): Promise<void> {
  return withServer('service', {}, async (service) => {
    const rows = [];
    for (const [name, query, offset, digits] of [
      ['classic, 64 disks', 'disks=64', DEEP, 18],
      ['cyclic, 64 disks', 'disks=64&rules=cyclic', DEEP ** 2n / 10n ** 11n, 18],
      ['adjacent, 64 disks', 'disks=64&rules=adjacent', DEEP ** 2n / 10n ** 8n, 18],
      ['four pegs, 1,024 disks', 'disks=1024&pegs=4', DEEP / 10n ** 5n, 15],
    ] as const) {
      const open = `/v1/moves?${query}&limit=100000&offset=`;
      const path = open + String(offset);
      const [classic, ours, packed, unasked] = await compare([
        downloads(service, page(100_000)),
        downloads(service, path, await replayedSize(service, path)),
        await gzipped(service, path),
        wrk(service, open, GZIP, NEW_OFFSETS, '--', String(digits)),
      ]);
      rows.push({
        Puzzle: name,
        Uncompressed: describe(ours),
        'Of the classic rate': figure(ours.rate / classic.rate),
        Gzip: describe(packed),
        'Gzip, new offsets': describe(unasked),
      });
    }
    printTable('100,000-move pages a second', rows);
  });
}

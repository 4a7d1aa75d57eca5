import { deepStrictEqual, ok } from 'node:assert';
import { figure, printTable } from './report.js';
import { compare, describe, type Trial } from './rounds.js';
import { withServer, type Server } from './servers.js';
import { download } from './sockets.js';
import { wrk } from './wrk.js';

const DEEP = 12345678901234567890n;
const WHOLE_LIST = '/v1/solution?disks=20';
const GZIP = 'Accept-Encoding: gzip';

function page(limit: number, offset: bigint | '' = DEEP, disks = 64): string {
  return `/v1/moves?disks=${disks}&limit=${limit}&offset=${offset}`;
}

/** Checks that the two agree on the moves, and resolves to the size of the service's reply. */
async function checkedSize(service: Server, plain: Server, path: string): Promise<number> {
  const text = await (await fetch(service.url + path)).text();
  const expected = (await (await fetch(plain.url + path)).json()) as { moves: unknown };
  deepStrictEqual((JSON.parse(text) as typeof expected).moves, expected.moves);
  return text.length;
}

async function movesText(service: Server, path: string): Promise<string> {
  const text = await (await fetch(service.url + path)).text();
  ok(text.includes('"moves":[{'), text.slice(0, 200));
  return text.slice(text.indexOf('['), text.lastIndexOf(']'));
}

/** For replies of megabytes, which wrk cannot keep up with: it reads 8 KB at a time. */
function downloads(server: Server, path: string, headers: string[] = []): Trial {
  async function load(seconds: number): Promise<number> {
    const start = performance.now();
    let count = 0;
    const reader = async (): Promise<void> => {
      for (; performance.now() - start < seconds * 1000; count++)
        await download(server, path, headers);
    };
    await Promise.all([reader(), reader()]);
    return count / ((performance.now() - start) / 1000);
  }
  return { server, load };
}

const WORK = [
  { name: '1,000-move page', path: page(1000), trial: wrk },
  { name: '100,000-move page', path: page(100_000), trial: downloads },
  { name: 'Whole list, 20 disks', path: WHOLE_LIST, trial: downloads },
];

export function againstReferences(): Promise<void> {
  return withServer('service', {}, (service) =>
    withServer('plain', {}, (plain) =>
      withServer('limit', {}, async (limit) => {
        const rows = [];
        for (const { name, path, trial } of WORK) {
          const size = await checkedSize(service, plain, path);
          const [ours, obvious, bound] = await compare([
            trial(service, path),
            trial(plain, path),
            trial(limit, `/${size}`),
          ]);
          rows.push({
            Work: name,
            Service: describe(ours),
            Plain: describe(obvious),
            Limit: describe(bound),
            'Times plain': figure(ours.rate / obvious.rate),
            'Of the limit': figure(ours.rate / bound.rate),
          });
        }
        printTable("Replies a second (and the server's CPU)", rows);
      }),
    ),
  );
}

export function scaling(): Promise<void> {
  return withServer('service', {}, async (service) => {
    const [first, last, deep, unasked, wide] = await compare([
      wrk(service, page(1000, 0n)),
      wrk(service, page(1000, 2n ** 64n - 1001n)),
      wrk(service, page(1000)),
      wrk(service, page(1000, ''), '--script=bench/new-offsets.lua'),
      wrk(service, page(1000, DEEP ** 10n, 640)),
    ]);
    const pairs = [
      ['Last page against first', last, first],
      ['New offsets against one offset', unasked, deep],
      ['640 disks against 64', wide, deep],
    ] as const;
    printTable(
      '1,000-move pages a second',
      pairs.map(([name, one, other]) => ({
        Comparison: name,
        One: describe(one),
        Other: describe(other),
        'Times the cost': figure(other.rate / one.rate),
      })),
    );
  });
}

export function otherPaths(): Promise<void> {
  return withServer('service', {}, async (service) => {
    const rows = [];
    for (const algorithm of ['recursive', 'iterative', 'propagation', 'closed-form']) {
      const headers = algorithm === 'closed-form' ? [GZIP] : [];
      const flags = headers.map((header) => `--header=${header}`);
      const chosen = `&algorithm=${algorithm}`;
      for (const path of [page(1000), page(100_000), WHOLE_LIST]) {
        // `fetch` asks for gzip, so this checks that too.
        ok((await movesText(service, path + chosen)) === (await movesText(service, path)));
      }
      const [small, large, whole] = await compare([
        wrk(service, page(1000) + chosen, ...flags),
        downloads(service, page(100_000) + chosen, headers),
        downloads(service, WHOLE_LIST + chosen, headers),
      ]);
      rows.push({
        Path: headers.length > 0 ? `${algorithm}, gzip` : algorithm,
        '1,000-move page': figure(small.rate),
        '100,000-move page': figure(large.rate),
        'Whole list, 20 disks': figure(whole.rate),
        'Its size, MB': figure((await download(service, WHOLE_LIST + chosen, headers)) / 1e6),
      });
    }
    printTable('Replies a second', rows);
  });
}

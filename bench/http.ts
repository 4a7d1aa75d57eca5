import { ok } from 'node:assert';
import { checkedSize, DEEP, downloads, page, WHOLE_LIST } from './pages.js';
import { figure, printTable } from './report.js';
import { compare, describe } from './rounds.js';
import { withServer, type Server } from './servers.js';
import { wrk } from './wrk.js';

async function movesText(service: Server, path: string): Promise<string> {
  const text = await (await fetch(service.url + path)).text();
  ok(text.includes('"moves":[{'), text.slice(0, 200));
  return text.slice(text.indexOf('['), text.lastIndexOf(']'));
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

export function otherAlgorithms(): Promise<void> {
  return withServer('service', {}, async (service) => {
    const rows = [];
    for (const algorithm of ['recursive', 'iterative', 'propagation']) {
      const chosen = `&algorithm=${algorithm}`;
      for (const path of [page(1000), page(100_000), WHOLE_LIST]) {
        // `fetch` asks for gzip, so this checks that too.
        ok((await movesText(service, path + chosen)) === (await movesText(service, path)));
      }
      const [small, large, whole] = await compare([
        wrk(service, page(1000) + chosen),
        downloads(service, page(100_000) + chosen),
        downloads(service, WHOLE_LIST + chosen),
      ]);
      rows.push({
        Algorithm: algorithm,
        '1,000-move page': figure(small.rate),
        '100,000-move page': figure(large.rate),
        'Whole list, 20 disks': figure(whole.rate),
      });
    }
    printTable('Replies a second', rows);
  });
}

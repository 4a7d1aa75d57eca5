import { match } from 'node:assert';
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { encodeMoves } from '../src/notation/encode.js';
import { FORMATS, type FormatName } from '../src/notation/formats.js';
import { resolvePuzzle } from '../src/puzzle/puzzle.js';
import { Solution } from '../src/solver/solution.js';
import { probeHealth } from './probe.js';
import { figure, median, percentile, printTable } from './report.js';
import { withServer, type Server } from './servers.js';

const MOVES = 2 ** 20 - 1;
const BYTES = 32_500_000;

function list(disks: number, format: FormatName, count: number): Buffer[] {
  const moves = encodeMoves(new Solution(resolvePuzzle({ disks })), format, 0n, count);
  const [opening, closing] = format === 'json' ? ['[', ']'] : [FORMATS[format].heading, ''];
  return [Buffer.from(opening), ...moves, Buffer.from(closing)];
}

function repeated(opening: string, filling: string): Buffer[] {
  return [Buffer.from(opening), Buffer.alloc(BYTES, filling)];
}

/** As name, query, body and what the reply must say. */
function cases(): [string, string, Buffer[], RegExp][] {
  return [
    ['20 disks, JSON', 'disks=20', list(20, 'json', MOVES), /"optimal"/],
    ['20 disks, text', 'disks=20', list(20, 'text', MOVES), /"optimal"/],
    ['20 disks, CSV', 'disks=20', list(20, 'csv', MOVES), /"optimal"/],
    [
      'Ten times the moves, JSON',
      'disks=24',
      list(24, 'json', 10 * MOVES),
      /"legalMoves":10485750,/,
    ],
    ['1,024 disks, JSON', 'disks=1024', list(1024, 'json', MOVES), /"legalMoves":1048575,/],
    ['One endless line', 'disks=20&extract=true', repeated('', 'x'), /unreadable-moves/],
    ['Deep nesting', 'disks=20', repeated('{"a":', '['), /unreadable-moves/],
    [
      'Endless drafts, 1,024 disks',
      'disks=1024&extract=true',
      repeated('', 'Or moves = [[1, "A", "B"]]. '),
      /"unfinished"/,
    ],
  ];
}

async function secondsToVerify(
  service: Server,
  query: string,
  body: Buffer[],
  expected: RegExp,
): Promise<number> {
  const start = performance.now();
  const upload = request(`${service.url}/v1/verify?${query}`, { method: 'POST' });
  for (const part of body) upload.write(part);
  const [response] = (await once(upload.end(), 'response')) as [IncomingMessage];
  match(await text(response), expected);
  return (performance.now() - start) / 1000;
}

export async function verifying(): Promise<void> {
  const rows = [];
  for (const [name, query, body, expected] of cases()) {
    const row = await withServer(
      'service',
      { MAX_VERIFY_BYTES: String(2 ** 30) },
      async (service) => {
        const times: number[] = [];
        const work = async (): Promise<void> => {
          while (times.length < 3)
            times.push(await secondsToVerify(service, query, body, expected));
        };
        const probes = await probeHealth(service, work());
        return {
          Body: name,
          MB: figure(body.reduce((sum, part) => sum + part.length, 0) / 1e6),
          Seconds: figure(median(times)),
          'Peak memory, MB': figure(service.memory('VmHWM')),
          'Slowest /healthz, ms': figure(percentile(probes, 1)),
        };
      },
    );
    rows.push(row);
  }
  printTable('Verifying', rows);
}

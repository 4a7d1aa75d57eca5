import { equal, match } from 'node:assert';
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { encodeMoves } from '../src/notation/encode.js';
import { FORMATS, type FormatName } from '../src/notation/formats.js';
import { startGrading } from '../src/grading/grading.js';
import type { Move } from '../src/index.js';
import { resolvePuzzle } from '../src/puzzle/puzzle.js';
import { solveNow } from '../src/solver/solution.js';
import { finish } from '../src/solver/steps.js';
import { BODIES } from './bodies.js';
import { probeHealth } from './probe.js';
import { figure, median, percentile, printTable } from './report.js';
import { withServer, type Server } from './servers.js';

const MOVES = 2 ** 20 - 1;
const BYTES = 32_500_000;
const PIECE_BYTES = 2 ** 14;

function list(disks: number, format: FormatName, count: number): Buffer[] {
  const moves = encodeMoves(solveNow(resolvePuzzle({ disks })), format, 0n, count);
  const [opening, closing] = format === 'json' ? ['[', ']'] : [FORMATS[format].heading, ''];
  return [Buffer.from(opening), ...moves, Buffer.from(closing)];
}

function repeated(opening: string, filling: string, bytes = BYTES): Buffer[] {
  return [Buffer.from(opening), Buffer.alloc(bytes, filling)];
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
    ['One endless line', 'disks=20', repeated('', 'x'), /unreadable-moves|no-moves/],
    [
      'Prose with no list',
      'disks=20',
      repeated('', 'So disk 1 may go to C.\nOr not.\n', BYTES / 10),
      /unreadable-moves/,
    ],
    ['Deep nesting', 'disks=20', repeated('{"a":', '['), /unreadable-moves/],
    [
      'Endless drafts, 1,024 disks',
      'disks=1024',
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

/** The obvious way, which holds the whole list. */
function parseAndLoop(body: Buffer): void {
  const stacks = {
    A: Array.from({ length: 20 }, (_, index) => 20 - index),
    B: [] as number[],
    C: [] as number[],
  };
  for (const { disk, from, to } of JSON.parse(body.toString()) as Move[]) {
    if (stacks[from].pop() !== disk || (stacks[to].at(-1) ?? Infinity) < disk) {
      throw new Error('An illegal move.');
    }
    stacks[to].push(disk);
  }
  equal(stacks.C.length, 20);
}

function verifyInPieces(body: Buffer): string {
  const grading = startGrading(solveNow(resolvePuzzle({ disks: 20 })), {});
  for (let start = 0; start < body.length; start += PIECE_BYTES) {
    grading.write(body.subarray(start, start + PIECE_BYTES));
  }
  const outcome = finish(grading.end());
  return 'grade' in outcome ? outcome.grade.verdict : 'unreadable';
}

function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** In this process, with the two taking turns. */
function againstJsonParse(): void {
  const body = Buffer.concat(list(20, 'json', MOVES));
  const rounds = Array.from({ length: 7 }, () => ({
    plain: cpuSeconds(() => parseAndLoop(body)),
    grading: cpuSeconds(() => equal(verifyInPieces(body), 'optimal')),
  }));
  const plain = median(rounds.map((round) => round.plain));
  const grading = median(rounds.map((round) => round.grading));
  printTable('Grading 20 disks of JSON, in seconds of CPU', [
    {
      'JSON.parse and a loop': figure(plain),
      Verifier: figure(grading),
      'Times as fast': figure(plain / grading),
    },
  ]);
}

/** Nanoseconds of CPU for each byte, as the median of five. */
function costOf(body: Buffer, verdict: string): number {
  const grade = (): void => equal(verifyInPieces(body), verdict);
  return (median(Array.from({ length: 5 }, () => cpuSeconds(grade))) * 1e9) / body.length;
}

export function readingCosts(): void {
  const json = Buffer.concat(list(20, 'json', 200_000));
  const rows = Object.entries(BODIES).map(([name, { write, verdict }]) => {
    const cost = costOf(Buffer.from(write()), verdict);
    const times = cost / costOf(json, 'unfinished');
    return { Body: name, 'ns a byte': figure(cost), 'Times JSON': figure(times) };
  });
  printTable('Reading, in one process', rows);
}

export async function verifying(): Promise<void> {
  againstJsonParse();
  const rows = [];
  for (const [name, query, body, expected] of cases()) {
    const row = await withServer(
      'service',
      { MAX_VERIFY_BYTES: String(2 ** 30) },
      async (service) => {
        const times: number[] = [];
        const work = async (): Promise<void> => {
          while (times.length < 3) {
            times.push(await secondsToVerify(service, query, body, expected));
          }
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

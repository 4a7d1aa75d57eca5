// The search on more than three pegs.
import { strictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { drawTasks, randomPuzzle, solve, verify, type Task } from '../src/index.js';
import { plainDistance } from './references/plain-search.js';
import { figure, printTable } from './report.js';
import { withServer } from './servers.js';

const REACH = [
  [4, 14],
  [5, 11],
  [6, 10],
  [7, 9],
  [8, 8],
] as const;

function cpuMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Seeded starts of 12 disks, or the file in SEARCH_INSTANCES, whose lines are a start and a goal. */
function instances(): { from: string; to: string }[] {
  const path = process.env.SEARCH_INSTANCES;
  if (!path) {
    return Array.from(
      { length: 50 },
      (_, seed) => randomPuzzle({ pegs: 4, disks: 12, seed }).puzzle,
    );
  }
  const lines = readFileSync(path, 'utf8').matchAll(/^([A-D]+) ([A-D]+)/gm);
  return Array.from(lines, ([, from = '', to = '']) => ({ from, to }));
}

function againstPlainSearch(): void {
  let [ours, plain] = [0, 0];
  const puzzles = instances();
  for (const { from, to } of puzzles) {
    let length = 0;
    ours += cpuMs(() => (length = [...solve({ pegs: 4, from, to }).moves()].length));
    plain += cpuMs(() => strictEqual(plainDistance(from, to), length));
  }
  printTable(`CPU for ${puzzles.length} puzzles on four pegs, in ms`, [
    {
      'With moves': figure(ours),
      'Plain, distances only': figure(plain),
      Ratio: figure(plain / ours),
    },
  ]);
}

/** The costliest known kinds, which hill climbing found. The largest disk must move in each. */
function hardPuzzles(disks: number): { from: string; to: string }[] {
  const [onA, onB] = ['A'.repeat(disks - 1), 'B'.repeat(disks - 1)];
  return [
    { from: 'AACBAAAB'.padEnd(disks, 'A'), to: `B${'DAAADDAA'.padStart(disks, 'A').slice(1)}` },
    { from: 'ABB'.padEnd(disks, 'A'), to: 'BAB'.padEnd(disks, 'A') },
    { from: `A${onA}`, to: `B${onA}` },
    { from: `A${onB}`, to: `B${onA}` },
  ];
}

function slowestInReach(): void {
  const rows = [...REACH, [4, 18] as const].map(([pegs, disks]) => {
    const times = hardPuzzles(disks).map((puzzle) =>
      cpuMs(() => {
        try {
          solve({ pegs, ...puzzle });
        } catch (error) {
          if (disks < 18) throw error;
        }
      }),
    );
    return { Pegs: String(pegs), Disks: String(disks), 'Slowest, ms': figure(Math.max(...times)) };
  });
  printTable('The hardest known puzzles. Those of 18 disks are refused.', rows);
}

function smallPuzzles(): void {
  const count = 300;
  const rows = ['random', 'D'].map((goal, seed) => {
    const tasks: Task[] = [];
    const drawing = cpuMs(() =>
      tasks.push(...drawTasks({ pegs: 4, disks: 10, to: goal, count, seed })),
    );
    const grading = cpuMs(() => {
      for (const { from, to, answer } of tasks) verify({ pegs: 4, from, to, moves: answer ?? '' });
    });
    return { Goal: goal, Drawn: figure(drawing / count), Graded: figure(grading / count) };
  });
  printTable('Milliseconds for a task of 10 disks on four pegs', rows);
}

function manyAtOnce(): Promise<void> {
  return withServer('service', {}, async (service) => {
    const ask = async (query: string): Promise<void> => {
      const reply = await fetch(`${service.url}/v1/summary?${query}`);
      strictEqual(reply.status, 200, await reply.text());
    };
    await ask('disks=3');
    const idle = service.memory('VmRSS');
    const queries = REACH.flatMap(([pegs, disks]) =>
      hardPuzzles(disks).map(({ from, to }) => `pegs=${pegs}&from=${from}&to=${to}`),
    );
    for (const goal of 'BCD') {
      for (const rules of ['cyclic', 'adjacent']) {
        queries.push(`pegs=4&disks=10&to=${goal}&rules=${rules}`);
      }
    }
    let isDone = false;
    const searches = Promise.all(queries.map(ask)).finally(() => (isDone = true));
    let slowest = 0;
    while (!isDone) {
      await sleep(20);
      const start = performance.now();
      await ask('disks=3');
      slowest = Math.max(slowest, performance.now() - start);
    }
    await searches;
    printTable(`${queries.length} large searches at once`, [
      {
        'Slowest small request, ms': figure(slowest),
        'Memory added, MiB': figure(((service.memory('VmHWM') - idle) * 1e6) / 2 ** 20),
      },
    ]);
  });
}

export async function searching(): Promise<void> {
  againstPlainSearch();
  slowestInReach();
  smallPuzzles();
  await manyAtOnce();
}

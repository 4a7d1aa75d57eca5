// A batch of many small rows, against a script that only parses and replays them.
import { equal } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { solve } from '../src/index.js';
import { figure, median, printTable } from './report.js';

const ROWS = 10_000;
const ROUNDS = 7;

function batch(): string {
  const rows = Array.from({ length: ROWS }, (_, id) => {
    const disks = 3 + (id % 3);
    return JSON.stringify({ id, disks, moves: [...solve({ disks }).moves()] });
  });
  return rows.join('\n');
}

function secondsToRun(args: string[], input: string): number {
  const start = performance.now();
  const output = execFileSync(process.execPath, args, { input, env: {}, maxBuffer: Infinity });
  const seconds = (performance.now() - start) / 1000;
  equal(String(output).match(/"optimal"/g)?.length, ROWS);
  return seconds;
}

export function gradingBatch(): void {
  const input = batch();
  const rounds = Array.from({ length: ROUNDS }, () => ({
    plain: secondsToRun(['bench/references/replay-batch.js'], input),
    hanoi: secondsToRun(['dist/cli/main.js', 'verify', '--batch', '-'], input),
  }));
  const plain = median(rounds.map((round) => round.plain));
  const hanoi = median(rounds.map((round) => round.hanoi));
  printTable('10,000 rows of 3 to 5 disks, in seconds from start to exit', [
    {
      'JSON.parse and a replay': figure(plain),
      'hanoi verify --batch': figure(hanoi),
      Times: figure(hanoi / plain),
    },
  ]);
}

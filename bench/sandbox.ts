// A class of Python programs under `hanoi run`, with the sandbox and without. It needs bubblewrap.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { figure, median, printTable } from './report.js';

const PROGRAMS = 100;
const ROUNDS = 5;
const PROGRAM = `
def hanoi(n, a, b, c):
    if n: hanoi(n - 1, a, c, b); print(a, "->", c); hanoi(n - 1, b, a, c)
hanoi(int(input()), *"ABC")`;

/** The command exits with 1, and so this throws, unless every program passes. */
function secondsToRun(args: string[]): number {
  const command = ['dist/cli/main.js', 'run', '--disks', '3,4', '--command', 'python3 {}', ...args];
  const start = performance.now();
  execFileSync(process.execPath, command, { env: { PATH: '/usr/bin:/bin' } });
  return (performance.now() - start) / 1000;
}

export function sandboxCost(): void {
  const folder = mkdtempSync(join(tmpdir(), 'hanoi-bench-'));
  const files = Array.from({ length: PROGRAMS }, (_, index) => join(folder, `${index}.py`));
  for (const file of files) writeFileSync(file, PROGRAM);
  const rounds = Array.from({ length: ROUNDS }, () => ({
    inside: secondsToRun(files),
    outside: secondsToRun(['--no-sandbox', ...files]),
  }));
  rmSync(folder, { recursive: true });

  const inside = median(rounds.map((round) => round.inside));
  const outside = median(rounds.map((round) => round.outside));
  printTable('100 Python programs at two sizes, in seconds', [
    { Sandbox: figure(inside), '--no-sandbox': figure(outside), Times: figure(inside / outside) },
  ]);
}

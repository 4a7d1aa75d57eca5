import { match } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { figure, median, printTable } from './report.js';

const ROUNDS = 31;
const HANOI = 'dist/cli/main.js';

/** As Node's arguments, standard input, and what must be printed. The first is the reference. */
const CASES: [string, string, RegExp][] = [
  ['-e 0', '', /^$/],
  [`${HANOI} --version`, '', /^\d+\.\d+\.\d+\n$/],
  [`${HANOI} solve --disks 3`, '', /^(Move disk \d from [ABC] to [ABC]\n){7}$/],
  [`${HANOI} verify --disks 2`, 'AB AC BC', /1 optimal/],
];

function millisecondsToRun(command: string, input: string, expected: RegExp): number {
  const start = performance.now();
  // No environment: a variable such as NODE_EXTRA_CA_CERTS slows every start, and hides the gap.
  const output = execFileSync(process.execPath, command.split(' '), { input, env: {} });
  const elapsed = performance.now() - start;
  match(String(output), expected);
  return elapsed;
}

/** The commands take turns, so that a slow spell of the machine hits all. */
export function commandStartup(): void {
  const rounds = Array.from({ length: ROUNDS }, () =>
    CASES.map((run) => millisecondsToRun(...run)),
  );
  const medianOf = (index: number): number => median(rounds.map((round) => round[index] ?? NaN));
  printTable(
    'Commands, from start to exit',
    CASES.map(([command], index) => ({
      Command: index === 0 ? `node ${command}` : command.replace(HANOI, 'hanoi'),
      ms: figure(medianOf(index)),
      'Times bare Node': figure(medianOf(index) / medianOf(0)),
    })),
  );
}

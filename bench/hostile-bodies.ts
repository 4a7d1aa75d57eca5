// How long the costliest bodies and options hold the event loop. Every run is a first run: it has
// options that no earlier run had, so nothing that was compiled or cached for them can hide its cost.
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { resolvePuzzle } from '../src/puzzle/puzzle.js';
import type { ReadOptions } from '../src/grading/input/options.js';
import { startGrading } from '../src/grading/grading.js';
import { SLICE_BYTES } from '../src/server/routes/verify.js';
import { solveNow } from '../src/solver/solution.js';
import { figure, printTable } from './report.js';

const BYTES = 65_536;
const MIXES = 60;
const SHOWN = 5;

/** The growth of a body that takes less than this is noise. */
const MEASURABLE_MS = 100;

const TOKENS = [
  ' \t\n#:;,.-=>[](){}"\'\\/*|<1Aa甲я→\0'.split(''),
  ['moves=[', '[[1,0,2]]', '[[1],[],[]]', '{"a":', '(A,B)', 'from,to\n', 'A: 1\n'],
  ['AB ', 'ab ', 'A->B\n', 'BA\nx\n', 'x A->B\nA->C\nA->B\n', 'A to ', 'disk ', '12:30 '],
  ['<think>', '</think>', 'final answer ', '\\boxed{', '<br>', '<p>', '/*', 'Killed\n'],
].flat();

/** The costliest puzzle to solve that is known. */
const PUZZLE = resolvePuzzle({
  from: 'ABCB'.repeat(256),
  to: 'CABA'.repeat(256),
  rules: 'AB,AC,BA,BC,CA',
});

interface Attack {
  /** The body repeats this. */
  readonly unit: string;
  /** @param fresh A letter that no earlier run has had. */
  readonly options: (fresh: string) => ReadOptions;
}

const noOptions = (): ReadOptions => ({});
const byPattern = (fresh: string): ReadOptions => ({ pattern: `{} {}x{} {from} {to}${fresh}` });
const byNames = (fresh: string): ReadOptions => ({
  pegNames: `${'a'.repeat(31)}${fresh},${'я'.repeat(31)}${fresh},a ${fresh}`,
});

/** Options and text that are made for each other, so that each attempt to match gets far. */
const PAIRED: Attack[] = [
  { unit: '→\n', options: (fresh) => ({ pattern: `{}{}{}{}{}{}{from}{to}${fresh}` }) },
  { unit: '1xx1A1C →\n2yy2A2B →\n3xx3C3B →\n4yy4A4C →\n5xx5B5A →\n', options: noOptions },
  {
    unit: `${`${'b'.repeat(31)}a`.repeat(255)}→\n`,
    options: (fresh) => ({ pattern: `${'{}a'.repeat(63)}{from}${fresh}{to}` }),
  },
  {
    unit: `${'b'.repeat(31)}я`,
    options: (fresh) => ({ pattern: `b${'{}я'.repeat(62)}{from}${fresh}{to}` }),
  },
  { unit: 'a', options: (fresh) => ({ pattern: `${'a{}'.repeat(62)}a{from}${fresh}{to}` }) },
  { unit: '甲', options: (fresh) => ({ pattern: `${'{}'.repeat(94)}{from}{to}${fresh}` }) },
  { unit: '-', options: (fresh) => ({ pattern: `${'-'.repeat(188)}{from}${fresh}{to}` }) },
  { unit: '甲', options: (fresh) => ({ pattern: `{from}${'甲'.repeat(188)}${fresh}{to}` }) },
];

let runs = 0;

function freshLetter(): string {
  return String.fromCodePoint('一'.charCodeAt(0) + ++runs);
}

/** The time of each step, as the route takes them. */
function timeSteps({ unit, options }: Attack, bytes: number): number[] {
  const body = Buffer.concat([Buffer.from('AC\n→'), Buffer.alloc(bytes, unit), Buffer.from('x')]);
  const times: number[] = [];
  function timed<Result>(step: () => Result): Result {
    const start = performance.now();
    try {
      return step();
    } finally {
      times.push(performance.now() - start);
    }
  }
  const grading = timed(() => startGrading(solveNow(PUZZLE), options(freshLetter())));
  for (let at = 0; at < body.length; at += SLICE_BYTES) {
    timed(() => grading.write(body.subarray(at, at + SLICE_BYTES)));
  }
  const steps = grading.end();
  while (!timed(() => steps.next()).done);
  return times;
}

interface Cost {
  readonly name: string;
  /** The longest that one step held the event loop. */
  readonly longestMs: number;
  readonly totalMs: number;
  readonly growth: number;
}

function costOf(attack: Attack): Cost {
  const sizes = [Buffer.byteLength(attack.unit), BYTES / 4, BYTES, 10 * BYTES];
  const times = sizes.map((bytes) => timeSteps(attack, bytes));
  const [small = 0, large = 0] = times.slice(-2).map((each) => each.reduce((sum, ms) => sum + ms));
  const [option = 'no option'] = Object.keys(attack.options(''));
  return {
    name: `${JSON.stringify(attack.unit.slice(0, 30))}, ${option}`,
    longestMs: Math.max(...times.flat()),
    totalMs: large,
    growth: large > MEASURABLE_MS ? large / small : 0,
  };
}

export function hostileBodies(): void {
  const random = xoroshiro128plus(1883);
  const token = (): string => TOKENS[uniformInt(random, 0, TOKENS.length - 1)] as string;
  const units = [...TOKENS, ...Array.from({ length: MIXES }, () => token() + token() + token())];
  const unpaired = [noOptions, byPattern, byNames].flatMap((options) =>
    units.map((unit) => ({ unit, options })),
  );
  const costs = [...PAIRED, ...unpaired].map(costOf);
  const worst = (['longestMs', 'growth', 'totalMs'] as const).flatMap((key) =>
    costs.toSorted((one, other) => other[key] - one[key]).slice(0, SHOWN),
  );
  printTable(
    `The worst of ${costs.length} bodies, at up to 640 KiB`,
    [...new Set(worst)].map(({ name, longestMs, totalMs, growth }) => ({
      'A run of': name,
      'Longest step, ms': figure(longestMs),
      '640 KiB, ms': figure(totalMs),
      'Times 64 KiB': figure(growth),
    })),
  );
}

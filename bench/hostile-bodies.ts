// Long runs of each character and token that the reader knows, alone and in seeded mixes.
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { resolvePuzzle } from '../src/puzzle/puzzle.js';
import { Verifier } from '../src/reader/verifier.js';
import { SLICE_BYTES } from '../src/server/routes/verify.js';
import { figure, printTable } from './report.js';

const BYTES = 65_536;
const MIXES = 60;
const SHOWN = 5;

const TOKENS = [
  ' \t\n#:;,.-=>[](){}"\'\\/*|<1Aa甲\0'.split(''),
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

interface Cost {
  /** The longest that one step held the event loop. */
  readonly longestMs: number;
  readonly totalMs: number;
}

/** In the steps that the route takes. */
function costOf(unit: string, bytes: number, pattern?: string): Cost {
  const body = Buffer.concat([
    Buffer.from('AC\nnote'),
    Buffer.alloc(bytes, unit),
    Buffer.from('x'),
  ]);
  const verifier = new Verifier(PUZZLE, { pattern });
  const times: number[] = [];
  for (let at = 0; at < body.length + SLICE_BYTES; at += SLICE_BYTES) {
    const start = performance.now();
    try {
      if (at < body.length) verifier.write(body.subarray(at, at + SLICE_BYTES));
      else verifier.end();
    } catch (error) {
      if (!(error instanceof Error && 'code' in error)) throw error;
    }
    times.push(performance.now() - start);
  }
  return { longestMs: Math.max(...times), totalMs: times.reduce((sum, ms) => sum + ms) };
}

export function hostileBodies(): void {
  const random = xoroshiro128plus(1883);
  const token = (): string => TOKENS[uniformInt(random, 0, TOKENS.length - 1)] as string;
  const units = [...TOKENS, ...Array.from({ length: MIXES }, () => token() + token() + token())];
  const costs = [undefined, '{} {}x{} {from} {to}'].flatMap((pattern) =>
    units.map((unit) => {
      const [small, large] = [costOf(unit, BYTES, pattern), costOf(unit, 10 * BYTES, pattern)];
      const longestMs = Math.max(small.longestMs, large.longestMs);
      return { unit, pattern, longestMs, growth: large.totalMs / small.totalMs, ms: large.totalMs };
    }),
  );
  const worst = (['longestMs', 'growth', 'ms'] as const).flatMap((key) =>
    // The growth of a body that takes no time is noise.
    costs
      .filter(({ ms }) => ms > 100)
      .sort((one, other) => other[key] - one[key])
      .slice(0, SHOWN),
  );
  printTable(
    `The worst of ${costs.length} bodies, at 64 and 640 KiB`,
    [...new Set(worst)].map(({ unit, pattern, longestMs, growth, ms }) => ({
      'A run of': JSON.stringify(unit) + (pattern ? ', by pattern' : ''),
      'Longest step, ms': figure(longestMs),
      '640 KiB, ms': figure(ms),
      'Times 64 KiB': figure(growth),
    })),
  );
}

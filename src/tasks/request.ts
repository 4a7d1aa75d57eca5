// Validates the options of a task set, and fills in the defaults.
import { checkWhole } from '../puzzle/count.js';
import { isPeg, type Peg } from '../puzzle/peg.js';
import { badValue } from '../puzzle/puzzle-error.js';
import { MAX_DISKS } from '../puzzle/puzzle.js';
import { CLASSIC, rulesOf, type Rules, type Variant } from '../puzzle/rules.js';
import { formatCount, listed } from '../puzzle/wording.js';
import { familyOf } from '../solver/families.js';
import type { Family } from '../solver/family.js';
import { MAX_SEED } from '../solver/random.js';

export interface TaskOptions extends Variant {
  /** Up to 100,000. Defaults to 100. */
  readonly count?: number;
  /** A number or a range. The default is `'3-7'`, but on five pegs or more it may end at 6 or 5. */
  readonly disks?: number | string;
  /** A peg, or the default, `'random'`. */
  readonly from?: string;
  /** A peg, or `'random'`. Defaults to the last peg. */
  readonly to?: string;
  /** The length of the shortest solution: a number, or a range such as `'10-40'`. */
  readonly moves?: number | string;
  /** 0 to 2^32−1. Defaults to 0. */
  readonly seed?: number;
}

export interface Range {
  readonly min: bigint;
  readonly max: bigint;
}

export interface TaskRequest {
  readonly count: number;
  readonly disks: Range;
  /** Null stands for a random position. */
  readonly from: Peg | null;
  readonly to: Peg | null;
  readonly moves: Range | undefined;
  readonly rules: Rules;
  readonly family: Family;
  readonly seed: number;
}

const MAX_TASKS = 100_000;

export function requestOf(options: TaskOptions): TaskRequest {
  const rules = rulesOf(options);
  const { count = 100, from = 'random', to = rules.pegs.at(-1), moves, seed = 0 } = options;
  const ends = { from: endOf('from', from, rules), to: endOf('to', to, rules) };
  const { disks = `3-${maxDisks(ends, rules)}` } = options;
  const sizes = rangeOf('disks', disks, '3-7');
  if (sizes.min < 1 || sizes.max > MAX_DISKS) {
    throw badValue('disks', `from 1 to ${formatCount(MAX_DISKS)}`, disks);
  }
  return {
    count: checkWhole('count', count, 1, MAX_TASKS),
    disks: sizes,
    ...ends,
    moves: moves === undefined ? undefined : rangeOf('moves', moves, '10-40'),
    rules,
    family: familyOf(options),
    seed: checkWhole('seed', seed, 0, MAX_SEED),
  };
}

/**
 * The largest default size. The same flags must give the same tasks in every release, so these may
 * never change.
 */
function maxDisks({ from, to }: Pick<TaskRequest, 'from' | 'to'>, { name, pegs }: Rules): number {
  if (name === CLASSIC.name && to) return !from && pegs.length === 8 ? 6 : 7;
  if (pegs.length <= 4) return 7;
  return pegs.length <= 6 ? 6 : 5;
}

function rangeOf(field: string, value: number | string, example: string): Range {
  const [, min, max = min] = /^(\d+)(?:-(\d+))?$/.exec(String(value)) ?? [];
  if (min && max && BigInt(min) <= BigInt(max)) return { min: BigInt(min), max: BigInt(max) };
  throw badValue(field, `a whole number, or a rising range such as ${example}`, value);
}

function endOf(field: string, value: string | undefined, { pegs }: Rules): Peg | null {
  const name = String(value).toUpperCase();
  if (name === 'RANDOM') return null;
  if (isPeg(name, pegs)) return name;
  throw badValue(field, `a peg (${listed(pegs, 'or')}) or random`, value);
}

// Pass rates by group. A group keeps only its counts, so memory does not grow with the rows.
import type { Status } from '../../grading/export/status.js';
import { stringifyObject, RawJson } from '../../protocol/json.js';
import { statusOf, type Result } from './result.js';

export type SummaryCell = string | number | RawJson | null;

type Counts = Record<Status | 'noMoves' | 'cutOff', number>;

interface Group {
  readonly values: SummaryCell[];
  readonly counts: Counts;
}

const NONE: Counts = {
  optimal: 0,
  solved: 0,
  illegal: 0,
  unfinished: 0,
  noMoves: 0,
  unreadable: 0,
  invalid: 0,
  cutOff: 0,
};

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.959964;
const NATURAL_ORDER = new Intl.Collator('en', { numeric: true });

export const FIGURE_NAMES = Object.keys(figuresOf(NONE));

/** Returns a sorted row for each group: the group's values of the keys, followed by its figures. */
export async function summarize(
  results: AsyncIterable<Result>,
  keys: string[],
): Promise<SummaryCell[][]> {
  const groups = new Map<string, Group>();
  for await (const result of results) {
    const values = keys.map((key) => valueOf(result, key));
    const name = stringifyObject(values);
    const group = groups.get(name) ?? { values, counts: { ...NONE } };
    groups.set(name, group);
    group.counts[statusOf(result)]++;
    const { outcome } = result;
    if ('verdict' in outcome && outcome.feedback.cause === 'no-moves') group.counts.noMoves++;
    if (result.isCutOff) group.counts.cutOff++;
  }
  return [...groups.values()]
    .sort(byValues)
    .map(({ values, counts }) => [...values, ...Object.values(figuresOf(counts))]);
}

export function cellText(cell: SummaryCell | undefined): string {
  return cell instanceof RawJson ? cell.text : String(cell ?? '-');
}

/**
 * The value by which a result is grouped. It is parsed first, so that `0` and `0.0`, or `"é"` and
 * `"\u00e9"`, are one group.
 */
function valueOf({ solved, members }: Result, key: string): SummaryCell {
  if (key === 'disks') return solved?.puzzle.disks ?? null;
  if (key === 'totalMoves') return solved?.totalMoves ?? null;
  const written = members?.get(key);
  if (!written) return null;
  const value: unknown = JSON.parse(written.text);
  const isExact = typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  return isExact || typeof value === 'string' || value === null ? value : written;
}

function byValues(one: Group, other: Group): number {
  const orders = one.values.map((value, at) => {
    const otherValue = other.values[at];
    if (typeof value === 'number' && typeof otherValue === 'number') return value - otherValue;
    return NATURAL_ORDER.compare(cellText(value), cellText(otherValue));
  });
  return orders.find((order) => order !== 0) ?? 0;
}

function figuresOf(counts: Counts): Record<string, SummaryCell> {
  const { optimal, solved, illegal, unfinished, noMoves, unreadable, invalid, cutOff } = counts;
  const passed = optimal + solved;
  const count = passed + illegal + unfinished + unreadable;
  const share = (value: number): SummaryCell =>
    count === 0 ? null : new RawJson(value.toFixed(4));
  return {
    count,
    passed,
    rate: share(passed / count),
    low: share(wilsonLow(passed, count)),
    high: share(1 - wilsonLow(count - passed, count)),
    optimal,
    illegal,
    unfinished,
    no_moves: noMoves,
    unreadable,
    invalid,
    cut_off: cutOff,
  };
}

/** The lower end of Wilson's score interval. */
function wilsonLow(passed: number, count: number): number {
  const spread = Z * Math.sqrt((passed * (count - passed)) / count + Z ** 2 / 4);
  return Math.max(0, (passed + Z ** 2 / 2 - spread) / (count + Z ** 2));
}

// The process's tables of distances, one for each set of rules and goal. They stay within 48 MiB:
// 28 for those that are kept, and 20 if one of every size is being built.
import { LRUCache } from 'lru-cache';
import type { Position } from '../../puzzle/position.js';
import type { Rules } from '../../puzzle/rules.js';
import { fillTable, tableIndex } from './distance-table.js';

/** By the number of pegs, the most disks that have at most 2^20 positions. */
const REACH: Record<number, number> = { 4: 10, 5: 8, 6: 7, 7: 7, 8: 6 };

/** What a table takes beside its distances. */
const ENTRY_BYTES = 1024;

const kept = new LRUCache<string, Uint16Array>({
  maxSize: 28 * 2 ** 20,
  sizeCalculation: (table): number => table.byteLength + ENTRY_BYTES,
});

/** By the number of positions. One of each at a time bounds memory, and small ones pass large ones. */
const builds = new Map<number, { key: string; steps: Generator<void, Uint16Array> }>();

export function reachOf({ pegs }: Rules): number {
  return REACH[pegs.length] as number;
}

/** The distance of a position in reach. Builds the table in one go, if it is not there. */
export function distancesTo(rules: Rules, goal: Position): (position: Position) => number {
  while (!hasTable(rules, goal)) buildStep(rules, goal);
  const table = kept.get(keyOf(rules, goal)) as Uint16Array;
  return (position) => table[tableIndex(rules, position.slice(-reachOf(rules)))] as number;
}

/** Asking counts as a use. */
export function hasTable(rules: Rules, goal: Position): boolean {
  return kept.get(keyOf(rules, goal)) !== undefined;
}

/** Works on a missing table, or on the one that is in its way, which its owner may have given up. */
export function buildStep(rules: Rules, goal: Position): void {
  const searched = goal.slice(-reachOf(rules));
  const size = rules.pegs.length ** searched.length;
  const own = { key: keyOf(rules, goal), steps: fillTable(rules, searched) };
  const build = builds.get(size) ?? own;
  builds.set(size, build);
  const step = build.steps.next();
  if (!step.done) return;
  kept.set(build.key, step.value);
  // Whoever finishes another's table goes next.
  if (build.key === own.key) builds.delete(size);
  else builds.set(size, own);
}

function keyOf(rules: Rules, goal: Position): string {
  return `${rules.pegs.length} ${rules.name} ${goal.slice(-reachOf(rules))}`;
}

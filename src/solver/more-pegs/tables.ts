// Which table of distances serves a goal, and how far it reaches.
import type { Peg } from '../../puzzle/peg.js';
import { tower, towerPeg, type Position } from '../../puzzle/position.js';
import { CLASSIC, type Rules } from '../../puzzle/rules.js';
import { DistanceTable } from './distance-table.js';

/** By the number of pegs, the most disks that have at most 2^20 positions, and at most 2^16. */
const SHARED_REACH: Record<number, number> = { 4: 10, 5: 8, 6: 7, 7: 7, 8: 6 };
const OWN_REACH: Record<number, number> = { 4: 8, 5: 6, 6: 6, 7: 5, 8: 5 };

/** Each has 128 KiB at most. */
const MOST_OWN_TABLES = 128;

const sharedTables: Record<number, DistanceTable> = {};

/** The least recently used comes first. */
const ownTables = new Map<string, DistanceTable>();

/** Under the classic rules all pegs are alike, so every tower shares one table, which can be large. */
export function sharedPeg(rules: Rules, goal: Position): Peg | null {
  return rules.name === CLASSIC.name ? towerPeg(goal) : null;
}

export function reachOf(rules: Rules, goal: Position): number {
  return (sharedPeg(rules, goal) ? SHARED_REACH : OWN_REACH)[rules.pegs.length] as number;
}

export function sharedTable(rules: Rules): DistanceTable {
  const { length } = rules.pegs;
  const goal = tower('A', SHARED_REACH[length] as number);
  return (sharedTables[length] ??= new DistanceTable(rules, goal));
}

/** The distance of a position in reach. Whoever keeps this function keeps its table in memory. */
export function distancesTo(rules: Rules, goal: Position): (position: Position) => number {
  const peg = sharedPeg(rules, goal);
  const table = peg ? sharedTable(rules) : ownTable(rules, goal.slice(-reachOf(rules, goal)));
  return (position) => table.distance(position, peg ?? 'A');
}

function ownTable(rules: Rules, goal: Position): DistanceTable {
  const key = `${rules.pegs.length} ${rules.name} ${goal}`;
  const table = ownTables.get(key) ?? new DistanceTable(rules, goal);
  ownTables.delete(key);
  ownTables.set(key, table);
  if (ownTables.size > MOST_OWN_TABLES) ownTables.delete(ownTables.keys().next().value as string);
  return table;
}

// Chooses how to search a puzzle, and keeps what was found. All of it stays within 128 MiB:
// 111 for the large workspace, 2 for the small one, 12 for tables and 2 for routes.
import { LRUCache } from 'lru-cache';
import { largestMisplaced, type Position } from '../../puzzle/position.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { CLASSIC, type Rules } from '../../puzzle/rules.js';
import type { Steps } from '../steps.js';
import { DistanceTable } from './distance-table.js';
import { MAX_BLOCKS_PAST_REACH, maxDisksTried, searchReach, tableReach } from './limits.js';
import { cacheRoute, findCachedRoute, type RoutePlace } from './route-cache.js';
import { Scheduler } from './scheduler.js';
import { searchBothEnds, type SearchRequest } from './two-ended.js';

/** Puzzles with up to this many positions have a workspace of their own, and never wait for larger ones. */
const SMALL_PUZZLE_POSITIONS = 2 ** 18;

const smallSearches = new Scheduler(2 ** 16, 2 ** 16);
const largeSearches = new Scheduler(5_000_000, 2_000_000);

/** A table costs about as much as this many searches from both ends. */
const SEARCHES_BEFORE_TABLE = 5;

/** On more pegs, measuring every move of a large puzzle would triple the time of its search. */
const MAX_PEGS_TO_MEASURE_EVERY_MOVE = 5;

/** What a table takes beside its distances. */
const TABLE_OVERHEAD_BYTES = 1024;

const tables = new LRUCache<string, DistanceTable>({
  maxSize: 12 * 2 ** 20,
  sizeCalculation: (table): number => table.byteLength + TABLE_OVERHEAD_BYTES,
});

/** For each goal that has no table yet, the number of recent searches. */
const searchCounts = new LRUCache<string, number>({ max: 64 });

/**
 * Recent searches that reached their work limit. They would fail again, so they are not repeated.
 */
const failedSearches = new LRUCache<string, true>({ max: 256 });

/** Null if the puzzle has too many misplaced disks, or the search reaches its limit of work. */
export function* findRoute(rules: Rules, { from, to }: Puzzle): Steps<RoutePlace | null> {
  const disks = largestMisplaced(from, to);
  if (disks > maxDisksTried(rules)) return null;
  const table = yield* tableFor(rules, to, disks);
  if (table) return { route: table.routeFrom(from.slice(-tableReach(rules))), offset: 0 };
  return yield* searchRoute(requestFor(rules, from, to, disks));
}

/** The puzzle must be within the search's reach. */
export function* findDistance(rules: Rules, { from, to }: Puzzle): Steps<number> {
  const disks = largestMisplaced(from, to);
  if (disks === 0) return 0;
  const table = yield* tableFor(rules, to, disks);
  if (table) return table.distanceOf(from.slice(-tableReach(rules)));
  const { route, offset } = (yield* searchRoute(requestFor(rules, from, to, disks))) as RoutePlace;
  return route.length - offset;
}

/**
 * The table of distances for this goal, if one should be used. Restricted rules always need one.
 * The classic rules get one after several searches for the same small goal.
 */
function* tableFor(rules: Rules, to: Position, disks: number): Steps<DistanceTable | undefined> {
  if (disks > tableReach(rules)) return undefined;
  const goal = to.slice(-tableReach(rules));
  const key = `${rules.pegs.length} ${rules.name} ${goal}`;
  const cached = tables.get(key);
  if (cached) return cached;

  const searches = searchCounts.get(key) ?? 0;
  if (rules.name === CLASSIC.name && searches < SEARCHES_BEFORE_TABLE) {
    searchCounts.set(key, searches + 1);
    return undefined;
  }
  return yield* schedulerFor(rules, goal).run(key, function* (workspace) {
    const table = yield* DistanceTable.build(rules, goal, workspace);
    tables.set(key, table);
    searchCounts.delete(key);
    return table;
  });
}

/** Larger disks that are already in place never move, so the search leaves them out. */
function requestFor(rules: Rules, from: Position, to: Position, disks: number): SearchRequest {
  return {
    rules,
    from: from.slice(from.length - disks),
    to: to.slice(to.length - disks),
    maxBlocks: disks > searchReach(rules) ? MAX_BLOCKS_PAST_REACH : Infinity,
    measuresEveryMove: measuresEveryMove(rules, disks),
  };
}

/**
 * Whether the search finds the exact distance after every legal move, and not only after the best
 * ones.
 */
export function measuresEveryMove(rules: Rules, disks: number): boolean {
  return rules.pegs.length <= MAX_PEGS_TO_MEASURE_EVERY_MOVE || disks <= tableReach(rules);
}

function* searchRoute(request: SearchRequest): Steps<RoutePlace | null> {
  const cached = findCachedRoute(request);
  if (cached) return cached;
  const { rules, from, to } = request;
  const key = `${rules.pegs.length} ${from} to ${to}`;
  if (failedSearches.has(key)) return null;
  return yield* schedulerFor(rules, to).run(key, function* (workspace) {
    const route = yield* searchBothEnds(request, workspace);
    if (route) cacheRoute(request, route);
    else failedSearches.set(key, true);
    return route && { route, offset: 0 };
  });
}

function schedulerFor({ pegs }: Rules, goal: Position): Scheduler {
  return pegs.length ** goal.length <= SMALL_PUZZLE_POSITIONS ? smallSearches : largeSearches;
}

// The size limits of the search. A URL that has an answer must keep it, so these may rise in a
// later release, but never fall.
import { CLASSIC, type Rules } from '../../puzzle/rules.js';

/** By the number of pegs, the most disks that have at most 2^20 positions. */
const TABLE_REACH: Record<number, number> = { 4: 10, 5: 8, 6: 7, 7: 7, 8: 6 };

/** By the number of pegs, the most disks for which a search from both ends always fits in memory. */
const TWO_ENDED_REACH: Record<number, number> = { 4: 14, 5: 11, 6: 10, 7: 9, 8: 8 };

/** A block has 32 bits, which hold 16 disks on four pegs. Its mask holds two more. */
const MAX_DISKS_ON_FOUR_PEGS = 18;

/** Past the reach, each end of a search stops after this many blocks. */
export const MAX_BLOCKS_PAST_REACH = 2 ** 20;

/** The most disks that a table of every position can have. */
export function tableReach({ pegs }: Rules): number {
  return TABLE_REACH[pegs.length] as number;
}

/** The search's reach: the most misplaced disks with which every puzzle is solved. */
export function searchReach(rules: Rules): number {
  if (rules.name !== CLASSIC.name) return tableReach(rules);
  return TWO_ENDED_REACH[rules.pegs.length] as number;
}

/** The most misplaced disks with which a search is tried. */
export function maxDisksTried(rules: Rules): number {
  const isClassicOnFourPegs = rules.name === CLASSIC.name && rules.pegs.length === 4;
  return isClassicOnFourPegs ? MAX_DISKS_ON_FOUR_PEGS : searchReach(rules);
}

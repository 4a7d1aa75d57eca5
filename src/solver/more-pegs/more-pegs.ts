// Four to eight pegs, under any rules.
import { tower, towerPeg, type Position } from '../../puzzle/position.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { CLASSIC, type Rules } from '../../puzzle/rules.js';
import { totalLength } from '../call-tree.js';
import type { AlgorithmName } from '../explanation.js';
import { requireAlgorithm, type Family, type Path, type Starts } from '../family.js';
import { frameStewart, type FrameStewartCall } from './frame-stewart.js';
import { callsLeft } from './rejoin.js';
import { isInReach, search } from './search.js';
import { buildStep, distancesTo, hasTable, reachOf } from './tables.js';

/** Bousch (2014) proved Frame–Stewart shortest on this many pegs. On more it is a conjecture. */
const PROVEN_PEGS = 4;

export function morePegs(rules: Rules): Family {
  const { pegs } = rules;
  const reach = reachOf(rules);
  const isClassic = rules.name === CLASSIC.name;

  /** All that is in reach is searched, but for a classic tower's way to another peg. */
  const isSearched = ({ from, to }: Puzzle): boolean =>
    isInReach(rules, from, to) && !(isClassic && towerPeg(from) && towerPeg(to));

  /** With more pegs than disks, the largest disk moves once and each other twice: none can do less. */
  const isProven = ({ disks, from, to }: Puzzle): boolean =>
    pegs.length === PROVEN_PEGS || disks < pegs.length || disks <= reach || from === to;

  /** Null unless one of Frame–Stewart's solutions leads from the start to the goal. */
  function callsOf({ from, to }: Puzzle): FrameStewartCall[] | null {
    const goal = towerPeg(to);
    return isClassic && goal ? callsLeft(pegs, from, goal) : null;
  }

  /** The goals whose tables are needed. A list may also be told that it solves another size of tower. */
  function searchedGoals(puzzle: Puzzle, starts: Starts): Position[] {
    const { from, to } = puzzle;
    if (starts !== 'anywhere') {
      return starts.some((start) => isSearched({ ...puzzle, from: start })) ? [to] : [];
    }
    const goal = towerPeg(to);
    if (isClassic || !goal || !towerPeg(from)) return [to];
    return Array.from({ length: reach }, (_, smaller) => tower(goal, smaller + 1));
  }

  return {
    algorithms: (puzzle) => [!isSearched(puzzle) && callsOf(puzzle) ? 'frame-stewart' : 'search'],
    reach,
    canSolve: (puzzle) => isSearched(puzzle) || callsOf(puzzle) !== null,
    growth: pegs.length,
    searches: true,

    solve(puzzle: Puzzle, algorithm?: AlgorithmName): Path {
      if (isSearched(puzzle)) {
        requireAlgorithm('search', algorithm, 'On more than three pegs, this puzzle');
        return { ...search(rules, puzzle), provenShortest: true };
      }
      requireAlgorithm('frame-stewart', algorithm, 'A tower on more than three pegs');
      const path = frameStewart(puzzle.from, callsOf(puzzle) as FrameStewartCall[]);
      return { ...path, provenShortest: isProven(puzzle) };
    },

    distance(puzzle: Puzzle): bigint | null {
      const calls = isProven(puzzle) && callsOf(puzzle);
      if (calls) return totalLength(calls);
      return isSearched(puzzle) ? BigInt(distancesTo(rules, puzzle.to)(puzzle.from)) : null;
    },

    preparation(puzzle: Puzzle, starts: Starts): (() => void) | undefined {
      const missing = searchedGoals(puzzle, starts).find((goal) => !hasTable(rules, goal));
      return missing ? (): void => buildStep(rules, missing) : undefined;
    },
  };
}

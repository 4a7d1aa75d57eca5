// Four to eight pegs, under any rules.
import { largestMisplaced, towerPeg } from '../../puzzle/position.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { CLASSIC, type Rules } from '../../puzzle/rules.js';
import { totalLength } from '../call-tree.js';
import type { AlgorithmName } from '../explanation.js';
import { requireAlgorithm, type Family, type Path } from '../family.js';
import { searchReach, tableReach } from '../search/limits.js';
import { searchPath } from '../search/search-path.js';
import { findDistance, findRoute } from '../search/search.js';
import type { Steps } from '../steps.js';
import { frameStewart, type FrameStewartCall } from './frame-stewart.js';
import { callsLeft } from './rejoin.js';

/** Bousch (2014) proved Frame–Stewart shortest on this many pegs. On more it is a conjecture. */
const PROVEN_PEGS = 4;

export function morePegs(rules: Rules): Family {
  const { pegs } = rules;
  const reach = searchReach(rules);
  const isInReach = ({ from, to }: Puzzle): boolean => largestMisplaced(from, to) <= reach;

  /**
   * The remaining calls of a Frame–Stewart solution that passes through the start, or null if none
   * does.
   */
  function callsOf({ from, to }: Pick<Puzzle, 'from' | 'to'>): FrameStewartCall[] | null {
    const goal = towerPeg(to);
    return rules.name === CLASSIC.name && goal ? callsLeft(pegs, from, goal) : null;
  }

  /**
   * The Frame–Stewart calls, if that is the puzzle's algorithm. A small scattered start is always
   * searched instead, because the two may choose different moves, and stored offsets must stay
   * valid.
   */
  function chosenCalls(puzzle: Puzzle): FrameStewartCall[] | null {
    const { from, to } = puzzle;
    const isSmallAndScattered = !towerPeg(from) && largestMisplaced(from, to) <= tableReach(rules);
    return isSmallAndScattered ? null : callsOf(puzzle);
  }

  /**
   * Whether these calls are known to be shortest. On five pegs or more, a test checks that against
   * the search, for every tower within the search's limit.
   */
  function isProven(puzzle: Puzzle, calls: FrameStewartCall[]): boolean {
    if (pegs.length === PROVEN_PEGS) return true;
    const { from, to } = puzzle;
    const checked =
      isInReach(puzzle) && callsOf({ from: from.slice(-reach), to: to.slice(-reach) });
    return !!checked && totalLength(checked) === totalLength(calls);
  }

  return {
    algorithms: (puzzle) => [chosenCalls(puzzle) ? 'frame-stewart' : 'search'],
    reach,
    isAlwaysSolved: (puzzle) => isInReach(puzzle) || callsOf(puzzle) !== null,
    growth: pegs.length,
    searches: true,

    *solve(puzzle: Puzzle, algorithm?: AlgorithmName): Steps<Path | null> {
      const calls = chosenCalls(puzzle);
      if (calls) {
        requireAlgorithm(
          'frame-stewart',
          algorithm,
          'A tower on more than three pegs, or a position on its solution,',
        );
        return { ...frameStewart(puzzle.from, calls), provenShortest: isProven(puzzle, calls) };
      }
      const found = yield* findRoute(rules, puzzle);
      if (!found) return null;
      requireAlgorithm('search', algorithm, 'On more than three pegs, this puzzle');
      return searchPath(puzzle, found);
    },

    *distance(puzzle: Puzzle): Steps<bigint | null> {
      const calls = chosenCalls(puzzle);
      if (calls && isProven(puzzle, calls)) return totalLength(calls);
      return isInReach(puzzle) ? BigInt(yield* findDistance(rules, puzzle)) : null;
    },
  };
}

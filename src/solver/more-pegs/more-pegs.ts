// Four to eight pegs, under any rules.
import { towerPeg, type Position } from '../../puzzle/position.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { Rules } from '../../puzzle/rules.js';
import type { AlgorithmName } from '../explanation.js';
import { requireAlgorithm, type Family, type Path, type Starts } from '../family.js';
import { frameStewart, offsetIn } from './frame-stewart.js';
import { isInReach, lookUp, search } from './search.js';
import { reachOf, sharedPeg, sharedTable } from './tables.js';

/** Bousch (2014) proved Frame–Stewart shortest on this many pegs. On more it is a conjecture. */
const PROVEN_PEGS = 4;

export function morePegs(rules: Rules): Family {
  const { pegs } = rules;

  const isFrameStewart = ({ from, to }: Puzzle): boolean =>
    towerPeg(from) !== null && sharedPeg(rules, to) !== null;
  const canSolve = (puzzle: Puzzle): boolean =>
    isFrameStewart(puzzle) || isInReach(rules, puzzle.from, puzzle.to);
  const offsetOf = (puzzle: Puzzle, position: Position): bigint | null =>
    isFrameStewart(puzzle) ? offsetIn(pegs, puzzle, position) : null;

  /** With more pegs than disks, the largest disk moves once and each other twice: none can do less. */
  const isProven = ({ disks, from, to }: Puzzle): boolean =>
    pegs.length === PROVEN_PEGS || disks < pegs.length || isInReach(rules, from, to);

  /** What is left of Frame–Stewart's solution, where that is proven and passes the position. */
  function provenRest(puzzle: Puzzle, position: Position): bigint | null {
    const offset = isProven(puzzle) ? offsetOf(puzzle, position) : null;
    return offset === null ? null : frameStewart(pegs, puzzle).length - offset;
  }

  return {
    algorithms: (puzzle) => [isFrameStewart(puzzle) ? 'frame-stewart' : 'search'],
    reach: (goal) => reachOf(rules, goal),
    canSolve,
    growth: pegs.length,
    searches: true,
    offsetOf,

    solve(puzzle: Puzzle, algorithm?: AlgorithmName): Path {
      if (isFrameStewart(puzzle)) {
        requireAlgorithm('frame-stewart', algorithm, 'A tower on more than three pegs');
        return { ...frameStewart(pegs, puzzle), provenShortest: isProven(puzzle) };
      }
      requireAlgorithm('search', algorithm, 'On more than three pegs, this puzzle');
      return { ...search(rules, puzzle), provenShortest: true };
    },

    distance(puzzle: Puzzle, position = puzzle.from): bigint | null {
      const distance =
        provenRest(puzzle, position) ??
        provenRest({ ...puzzle, from: position }, position) ??
        lookUp(rules, position, puzzle.to);
      return distance === null ? null : BigInt(distance);
    },

    /** Only the shared table is large enough to need it. */
    preparation({ to }: Puzzle, starts: Starts): Iterator<void> | undefined {
      const isNeeded =
        starts === 'anywhere' ||
        starts.some((from) => !towerPeg(from) && isInReach(rules, from, to));
      return isNeeded && sharedPeg(rules, to) ? sharedTable(rules).remainingWork : undefined;
    },
  };
}

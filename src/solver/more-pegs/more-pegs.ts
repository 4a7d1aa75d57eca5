// Four to eight pegs, with every move allowed.
import type { AnyPeg } from '../../puzzle/peg.js';
import { largestMisplaced, pegOf, towerPeg, type Position } from '../../puzzle/position.js';
import { PuzzleError } from '../../puzzle/puzzle-error.js';
import type { AnyPuzzle } from '../../puzzle/puzzle.js';
import { formatCount } from '../../puzzle/wording.js';
import type { AnyAlgorithmName } from '../explanation.js';
import { requireAlgorithm, type Family, type Path, type Starts } from '../family.js';
import { DistanceTable } from './distance-table.js';
import { frameStewart } from './frame-stewart.js';
import { search } from './search.js';

/** By the number of pegs, the most disks whose positions number at most 2^20. */
const REACH: Record<number, number> = { 4: 10, 5: 8, 6: 7, 7: 7, 8: 6 };

/** Bousch (2014) proved Frame–Stewart shortest on this many pegs. On more it is a conjecture. */
const PROVEN_PEGS = 4;

const TABLES: Record<number, DistanceTable> = {};

export function morePegs(pegs: readonly AnyPeg[]): Family {
  const reach = REACH[pegs.length] as number;
  const table = (TABLES[pegs.length] ??= new DistanceTable(pegs.length, reach));

  const isInReach = (from: Position, to: Position): boolean => largestMisplaced(from, to) <= reach;
  const isProven = ({ from, to }: AnyPuzzle): boolean =>
    pegs.length === PROVEN_PEGS || isInReach(from, to);
  const lookUp = (from: Position, to: Position): number | null =>
    isInReach(from, to) ? table.distance(from, pegOf(to, 1)) : null;

  function check({ from, to }: AnyPuzzle, field: string): void {
    if (!towerPeg(to)) {
      throw new PuzzleError(
        'to',
        `On more than three pegs the goal must be a tower. Make it one peg, such as ${String(pegs.at(-1))}.`,
        'puzzle-too-hard',
      );
    }
    if (towerPeg(from) || isInReach(from, to)) return;
    throw new PuzzleError(
      field,
      `On ${pegs.length} pegs, scattered disks are solved up to ${reach}, not counting larger ones that already stand on the goal peg; this ${field === 'from' ? 'start' : field} has ${formatCount(largestMisplaced(from, to))}. Use fewer disks, or a whole tower.`,
      'puzzle-too-hard',
    );
  }

  return {
    reach,
    check,

    solve(puzzle: AnyPuzzle, algorithm?: AnyAlgorithmName): Path {
      const { from, to } = puzzle;
      check(puzzle, 'from');
      if (towerPeg(from)) {
        requireAlgorithm('frame-stewart', algorithm, 'A tower on more than three pegs');
        return { ...frameStewart(pegs, puzzle), provenShortest: isProven(puzzle) };
      }
      requireAlgorithm('search', algorithm, 'A scattered start on more than three pegs');
      return { ...search(pegs, from, (position) => lookUp(position, to)), provenShortest: true };
    },

    distance(puzzle: AnyPuzzle): bigint | null {
      if (towerPeg(puzzle.from)) return isProven(puzzle) ? frameStewart(pegs, puzzle).length : null;
      const distance = lookUp(puzzle.from, puzzle.to);
      return distance === null ? null : BigInt(distance);
    },

    preparation({ to }: AnyPuzzle, starts: Starts): Iterator<void> | undefined {
      const isNeeded =
        starts === 'anywhere' || starts.some((from) => !towerPeg(from) && isInReach(from, to));
      return isNeeded ? table.remainingWork : undefined;
    },
  };
}

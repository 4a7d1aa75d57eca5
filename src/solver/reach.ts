// Checks and error messages for the search's reach: the most disks that it can solve on more than
// three pegs.
import { largestMisplaced, type Position } from '../puzzle/position.js';
import { PuzzleError } from '../puzzle/puzzle-error.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { rulesOf } from '../puzzle/rules.js';
import { formatCount } from '../puzzle/wording.js';
import { familyOf } from './families.js';
import { maxDisksTried } from './search/limits.js';

/** Whether the position is sure to have a hint. */
export function hasHint(puzzle: Puzzle, position: Position): boolean {
  return familyOf(puzzle).isAlwaysSolved({ ...puzzle, from: position });
}

/** Such as "On 4 pegs, the search reaches up to 14 scattered disks". */
export function describeReach(puzzle: Puzzle): string {
  const disks = puzzle.rules ? 'disks under these rules' : 'scattered disks';
  return `On ${puzzle.pegs} pegs, the search reaches up to ${familyOf(puzzle).reach} ${disks}`;
}

/** @param field The option that gave the puzzle's start. */
export function tooHard(puzzle: Puzzle, field: 'from' | 'position'): PuzzleError {
  const [subject, otherWay] =
    field === 'from'
      ? ['start', 'or the classic rules with a tower as both start and goal']
      : ['position', "or go back to a position on the puzzle's own solution"];
  const misplaced = largestMisplaced(puzzle.from, puzzle.to);
  const wasTried = misplaced <= maxDisksTried(rulesOf(puzzle));
  const tried = wasTried ? ' It was searched all the same, but is too far from the goal.' : '';
  return new PuzzleError(
    field,
    `${describeReach(puzzle)}, not counting larger ones that are already in place; this ${subject} has ${formatCount(misplaced)}.${tried} Use fewer disks, ${otherWay}.`,
    'puzzle-too-hard',
  );
}

/** Throws unless the puzzle can be solved from any start that may be drawn. */
export function checkSolvableFromAnywhere(puzzle: Puzzle): void {
  if (puzzle.disks <= familyOf(puzzle).reach) return;
  throw new PuzzleError(
    'disks',
    `${describeReach(puzzle)}, so a random position may have no more; got ${formatCount(puzzle.disks)}.`,
    'puzzle-too-hard',
  );
}

// On more than three pegs the solver searches, and so cannot help from every position.
import { largestMisplaced, towerPeg, type Position } from '../../puzzle/position.js';
import type { AnyPuzzle } from '../../puzzle/puzzle.js';
import { familyOf } from '../../solver/families.js';

export function isSolvableFrom(position: Position, puzzle: AnyPuzzle): boolean {
  if (!puzzle.pegs) return true;
  if (!towerPeg(puzzle.to)) return false;
  return (
    towerPeg(position) !== null || largestMisplaced(position, puzzle.to) <= familyOf(puzzle).reach
  );
}

/** What a player should know beforehand. Null when every position has a hint. */
export function describeHintLimit(puzzle: AnyPuzzle): string | null {
  if (!puzzle.pegs) return null;
  const goal = towerPeg(puzzle.to);
  if (!goal) return `On ${puzzle.pegs} pegs, hints need a tower as the goal.`;
  const { reach } = familyOf(puzzle);
  if (puzzle.disks <= reach) return null;
  return `On ${puzzle.pegs} pegs, hints need a whole tower, or every disk larger than ${reach} on ${goal}.`;
}

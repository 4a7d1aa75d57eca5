import { PEGS, thirdPeg } from '../../puzzle/peg.js';
import { towerPeg, type Position } from '../../puzzle/position.js';
import { PuzzleError } from '../../puzzle/puzzle-error.js';
import type { Choose } from '../family.js';
import { transferLength } from './transfer.js';

/**
 * Draws a start that is exactly `distance` moves from a tower. Each binary digit of the distance
 * says whether one disk is off its target peg.
 */
export function startAt(distance: bigint, goal: Position, choose: Choose): Position {
  let target = towerPeg(goal);
  if (!target) {
    throw new PuzzleError(
      'distance',
      'distance needs a tower as the goal. Make the goal one peg, such as to=C.',
    );
  }
  const farthest = transferLength(goal.length);
  if (distance < 1n || distance > farthest) {
    throw new PuzzleError(
      'distance',
      `distance must be from 1 to ${farthest}: no start with this many disks is farther from a tower.`,
    );
  }

  let start = '';
  for (const digit of distance.toString(2).padStart(goal.length, '0')) {
    if (digit === '0') {
      start += target;
    } else {
      const peg = choose(PEGS.filter((other) => other !== target));
      start += peg;
      target = thirdPeg(peg, target);
    }
  }
  return start;
}

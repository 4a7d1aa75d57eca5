// How a game or a checked list came out, in words.
import type { ListGrade } from '../../reader/verifier.js';
import { towerPeg } from '../../puzzle/position.js';
import type { AnyPuzzle } from '../../puzzle/puzzle.js';
import { formatCount, plural } from '../../puzzle/wording.js';

/** The length of the solver's own solution. */
export interface Best {
  readonly moves: bigint;
  readonly isProven: boolean;
}

export function describeWin(moves: number, best: Best | null): string {
  const solved = `Solved in ${plural(moves, 'move')}`;
  if (!best) return `${solved}.`;
  if (moves > best.moves) return `${solved}. It can be done in ${formatCount(best.moves)}.`;
  if (best.isProven) return `${solved}, the fewest possible!`;
  return `${solved}, ${moves < best.moves ? 'fewer than' : 'as few as'} the best known!`;
}

export function describeGrade(grade: ListGrade, puzzle: AnyPuzzle, best: Best | null): string {
  const { fault, legalMoves, position, remaining } = grade;
  if (fault) return `Move ${formatCount(fault.index + 1)} is illegal. ${fault.detail}`;
  if (position === puzzle.to) return describeWin(legalMoves, best);

  const unfinished = `Unfinished after ${plural(legalMoves, 'move')}`;
  const [reached, goal] = [towerPeg(position), towerPeg(puzzle.to)];
  if (reached && goal && position !== puzzle.from) {
    return `${unfinished}: the tower stands on ${reached}, and the goal is ${goal}.`;
  }
  if (remaining === null) return `${unfinished}.`;
  return `${unfinished}: the goal is ${plural(remaining, 'move')} away.`;
}

/** Which part of the text was graded, where that is not all of it. */
export function describeReading({ read }: ListGrade): string | null {
  if (read.stoppedAt) return `The list breaks off at line ${formatCount(read.stoppedAt.line)}.`;
  if (read.skippedLines === 0) return null;
  return `Passed over ${plural(read.skippedLines, 'line')} with no move.`;
}

// Why the solver cannot help with a game or a list, and where it last could.
import { Board } from '../../puzzle/board.js';
import type { AnyMove } from '../../puzzle/move.js';
import type { Position } from '../../puzzle/position.js';
import type { AnyPuzzle } from '../../puzzle/puzzle.js';
import { rulesOf } from '../../puzzle/rules.js';
import { plural } from '../../puzzle/wording.js';
import { describeReach, hasHint } from '../../solver/reach.js';

export interface DeadEnd {
  readonly reason: string;
  /** How many moves ago there last was a hint. 0 if there never was. */
  readonly movesBack: number;
}

/** Null if there is a hint for `position`, which is where `moves` led. */
export function deadEndAt(
  puzzle: AnyPuzzle,
  position: Position,
  moves: readonly AnyMove[],
): DeadEnd | null {
  if (hasHint(puzzle, position)) return null;
  const board = new Board(position, rulesOf(puzzle));
  const wrongMove = moves.findLastIndex(({ disk, from, to }) => {
    board.apply({ disk, from: to, to: from });
    return hasHint(puzzle, board.position);
  });
  const limit = `The solver cannot help from here. ${describeReach(puzzle)}`;
  if (wrongMove < 0)
    return {
      reason: `${limit}. Use fewer disks, or bring the larger ones to their goal first.`,
      movesBack: 0,
    };
  const movesBack = moves.length - wrongMove;
  return {
    reason: `${limit}, and this position is not on the puzzle's solution. Go back ${plural(movesBack, 'move')}, to the last position that has a hint, or use fewer disks.`,
    movesBack,
  };
}

// `createBoard`, which the client and the library both export. It needs no service.
import { Board, type Attempt, type Fault } from '../puzzle/board.js';
import type { Move } from '../puzzle/move.js';
import type { Peg } from '../puzzle/peg.js';
import { toStacks, type Position, type Stacks } from '../puzzle/position.js';
import { badValue, refuseUnknown } from '../puzzle/puzzle-error.js';
import { resolvePuzzle, type PuzzleInput } from '../puzzle/puzzle.js';
import { rulesOf } from '../puzzle/rules.js';
import type * as Public from './public-types.js';

/**
 * Creates a board at the puzzle's start. It solves nothing, so the limits of the search do not
 * apply.
 */
export function createBoard<O extends PuzzleInput>(
  options: Public.Only<O, PuzzleInput>,
): Public.Board<Public.PegsOf<O>> {
  refuseUnknown(options, ['disks', 'from', 'to', 'pegs', 'rules']);
  const puzzle = resolvePuzzle(options);
  const board = new Board(puzzle.from, rulesOf(puzzle));
  const shown: Public.Board<Peg> = {
    get position(): Position {
      return board.position;
    },
    get stacks(): Stacks {
      return toStacks(board.position, board.rules.pegs);
    },
    get nextMoves(): Move[] {
      return board.legalMoves();
    },
    get isSolved(): boolean {
      return board.isAt(puzzle.to);
    },
    play(move: Attempt): Fault | null {
      const judged = board.judge(checked(move));
      if ('reason' in judged) return judged;
      board.apply(judged);
      return null;
    },
  };
  return shown as Public.Board<Public.PegsOf<O>>;
}

/**
 * Throws for a value that is not a move at all. That is a bug in the caller, not an illegal move by
 * a player.
 */
function checked(move: Attempt | null): Attempt {
  const { disk, from, to } = move ?? {};
  const isDisk = disk === undefined || typeof disk === 'number';
  if (isDisk && typeof from === 'string' && typeof to === 'string') {
    return { disk, from: from.toUpperCase(), to: to.toUpperCase() };
  }
  throw badValue(
    'move',
    "like { from: 'A', to: 'C' }, with letters as pegs, and a number as any disk",
    move,
  );
}

// Where no fast method is known, a table of distances shows the way down.
import { Board } from '../../puzzle/board.js';
import { moveOf, type Move } from '../../puzzle/move.js';
import { largestMisplaced, withDiskOn, type Position } from '../../puzzle/position.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { Rules } from '../../puzzle/rules.js';
import type { Explanation } from '../explanation.js';
import type { Path } from '../family.js';
import { distancesTo, reachOf } from './tables.js';

export function isInReach(rules: Rules, position: Position, goal: Position): boolean {
  return largestMisplaced(position, goal) <= reachOf(rules);
}

/** The start must be in reach. */
export function search(rules: Rules, puzzle: Puzzle): Path {
  const { moves, distancesAfter } = walkDown(rules, puzzle);
  const positionAt = (offset: bigint): Position =>
    moves
      .slice(0, Number(offset))
      .reduce((at, { disk, to }) => withDiskOn(at, disk, to), puzzle.from);

  return {
    algorithm: 'search',
    length: BigInt(moves.length),
    moves: (offset, count) => moves.slice(Number(offset), Number(offset) + count),
    positionAt,
    explain(offset: bigint): Explanation | null {
      const distance = moves.length - Number(offset);
      if (distance === 0) return null;
      const options = new Board(positionAt(offset), rules).legalMoves().map((move) => {
        const after = distancesAfter[placeOf(rules, Number(offset), move)] as number;
        return { ...move, distance: move.disk <= reachOf(rules) ? after : null };
      });
      return { algorithm: 'search', distance, moves: options };
    },
  };
}

/**
 * Each move is the first, in the order AB, AC, …, BA, …, that comes closer. A stream outlives the
 * table, so the distance after each legal move on the way is copied, for the explanations.
 */
function walkDown(
  rules: Rules,
  { from, to }: Puzzle,
): { moves: Move[]; distancesAfter: Uint16Array } {
  const distanceOf = distancesTo(rules, to);
  const length = distanceOf(from);
  const moves: Move[] = [];
  const distancesAfter = new Uint16Array(length * rules.moves.length);
  // The larger disks are in place, and never stand in the way.
  const board = new Board(from.slice(-reachOf(rules)), rules);
  for (let offset = 0; offset < length; offset++) {
    const { position } = board;
    for (const move of board.legalMoves()) {
      const distance = distanceOf(withDiskOn(position, move.disk, move.to));
      distancesAfter[placeOf(rules, offset, move)] = distance;
      if (distance < length - offset) moves[offset] ??= moveOf(move.disk, move.from, move.to);
    }
    board.apply(moves[offset] as Move);
  }
  return { moves, distancesAfter };
}

function placeOf({ moves }: Rules, offset: number, { from, to }: Move): number {
  return offset * moves.length + moves.indexOf(from + to);
}

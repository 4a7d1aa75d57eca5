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
  return largestMisplaced(position, goal) <= reachOf(rules, goal);
}

/** The fewest moves from a position to the goal, or null past the search's reach. */
export function lookUp(rules: Rules, position: Position, goal: Position): number | null {
  return isInReach(rules, position, goal) ? distancesTo(rules, goal)(position) : null;
}

/** The start must be in reach. A stream keeps its path for hours, so the path keeps no table. */
export function search(rules: Rules, puzzle: Puzzle): Path {
  const moves = shortestMoves(rules, puzzle);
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
      const position = positionAt(offset);
      const options = new Board(position, rules).legalMoves().map((move) => ({
        ...move,
        distance: lookUp(rules, withDiskOn(position, move.disk, move.to), puzzle.to),
      }));
      return { algorithm: 'search', distance, moves: options };
    },
  };
}

/** Each move is the first, in the order AB, AC, …, BA, …, that comes closer. */
function shortestMoves(rules: Rules, { from, to }: Puzzle): Move[] {
  const distanceOf = distancesTo(rules, to);
  // The larger disks are in place, and never stand in the way.
  const board = new Board(from.slice(-reachOf(rules, to)), rules);
  const moves: Move[] = [];
  for (let left = distanceOf(from) - 1; left >= 0; left--) {
    const { position } = board;
    const closer = board
      .legalMoves()
      .find((move) => distanceOf(withDiskOn(position, move.disk, move.to)) === left) as Move;
    moves.push(moveOf(closer.disk, closer.from, closer.to));
    board.apply(closer);
  }
  return moves;
}

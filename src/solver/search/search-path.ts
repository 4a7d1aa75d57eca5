// Presents a searched route as the solution of a puzzle, which may also have larger disks that are
// already in place.
import { Board } from '../../puzzle/board.js';
import type { Move } from '../../puzzle/move.js';
import { largestMisplaced, withDiskOn, type Position } from '../../puzzle/position.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { CLASSIC } from '../../puzzle/rules.js';
import type { Explanation } from '../explanation.js';
import type { Path } from '../family.js';
import type { RoutePlace } from './route-cache.js';
import { measuresEveryMove } from './search.js';

export function searchPath({ from, to }: Puzzle, { route, offset: skipped }: RoutePlace): Path {
  const { rules } = route;
  const moves = route.moves.slice(skipped);

  function positionAt(offset: bigint): Position {
    return moves
      .slice(0, Number(offset))
      .reduce((position, move) => withDiskOn(position, move.disk, move.to), from);
  }

  function distanceAfter(offset: number, move: Move): number | null {
    const wasSearched = move.disk <= route.from.length;
    if (wasSearched) return route.distanceAfter(skipped + offset, move);
    // This move takes a larger disk off its goal. Under the classic rules, the best next move is to
    // put it back.
    const isKnown =
      rules.name === CLASSIC.name && measuresEveryMove(rules, largestMisplaced(from, to));
    return isKnown ? moves.length - offset + 1 : null;
  }

  return {
    algorithm: 'search',
    provenShortest: true,
    length: BigInt(moves.length),
    moves: (offset, count) => moves.slice(Number(offset), Number(offset) + count),
    positionAt,
    explain(offset: bigint): Explanation | null {
      const distance = moves.length - Number(offset);
      if (distance === 0) return null;
      const options = new Board(positionAt(offset), rules)
        .legalMoves()
        .map((move) => ({ ...move, distance: distanceAfter(Number(offset), move) }));
      return { algorithm: 'search', distance, moves: options };
    },
  };
}

// From a scattered start no fast method is known, so a table of distances shows the way down.
import { moveOf, type AnyMove } from '../../puzzle/move.js';
import type { AnyPeg } from '../../puzzle/peg.js';
import type { Position } from '../../puzzle/position.js';
import type { AnyExplanation } from '../explanation.js';
import type { Path } from '../family.js';

/** The fewest moves from a position to the goal, or null past the search's reach. */
type DistanceOf = (position: Position) => number | null;

/** Each move is the first, in the order AB, AC, …, BA, …, that comes closer. */
export function search(pegs: readonly AnyPeg[], start: Position, distanceOf: DistanceOf): Path {
  const length = distanceOf(start);
  if (length === null) throw new RangeError("The start is past the search's reach.");
  const moves: AnyMove[] = [];
  for (let position = start, left = length - 1; left >= 0; left--) {
    const closer = legalMoves(pegs, position).find(
      (move) => distanceOf(after(position, move)) === left,
    ) as AnyMove;
    moves.push(closer);
    position = after(position, closer);
  }
  const positionAt = (offset: bigint): Position =>
    moves.slice(0, Number(offset)).reduce(after, start);

  return {
    algorithm: 'search',
    length: BigInt(length),
    moves: (offset, count) => moves.slice(Number(offset), Number(offset) + count),
    positionAt,
    explain(offset: bigint): AnyExplanation | null {
      const distance = length - Number(offset);
      if (distance === 0) return null;
      const position = positionAt(offset);
      const options = legalMoves(pegs, position).map((move) => ({
        ...move,
        distance: distanceOf(after(position, move)),
      }));
      return { algorithm: 'search', distance, moves: options };
    },
  };
}

function legalMoves(pegs: readonly AnyPeg[], position: Position): AnyMove[] {
  // The later its letter stands, the smaller the disk. An empty peg comes before them all.
  const tops = pegs.map((peg) => ({ peg, at: position.lastIndexOf(peg) }));
  return tops.flatMap((from) =>
    tops
      .filter((to) => to.at < from.at)
      .map((to) => moveOf(position.length - from.at, from.peg, to.peg)),
  );
}

function after(position: Position, { disk, to }: AnyMove): Position {
  const at = position.length - disk;
  return position.slice(0, at) + to + position.slice(at + 1);
}

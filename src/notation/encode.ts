import type { Move } from '../puzzle/move.js';
import type { Solution } from '../solver/solution.js';
import { FORMATS, type FormatName } from './formats.js';
import { encodePiece, AS_TEXT } from './piece-cache.js';

/** Computing takes time and memory of its own, so it goes in smaller batches. */
const COMPUTED_BATCH_MOVES = 1024;

/** About the length of a move in the longest formats, as a power of two. */
export const MOVE_BYTES = 32;

const SMALL_PART_BYTES = 32 * 1024;

/**
 * How many moves to encode from `offset` on, for a caller that would take `wanted`, a power of two.
 * The batch ends at a round offset, where it cuts none of the classic puzzle's pieces in two.
 */
export function batchMoves(solution: Solution, offset: bigint, wanted: number): number {
  if (!solution.pieces) return Math.min(wanted, COMPUTED_BATCH_MOVES);
  return wanted - Number(offset % BigInt(wanted));
}

/**
 * The bytes of `count` moves from `offset` on, with separators between them.
 * The parts may be views of the shared cache: never write to them.
 */
export function encodeMoves(
  solution: Solution,
  format: FormatName,
  offset: bigint,
  count: number,
): Buffer[] {
  if (!solution.pieces) {
    return [Buffer.from(plainText(solution.moves(offset, count), format), 'latin1')];
  }

  const parts = solution
    .pieces(offset, count)
    .map((piece) => encodePiece(piece, format, AS_TEXT).bytes);
  if (parts[0]) parts[0] = parts[0].subarray(FORMATS[format].separator.length);
  return parts;
}

export function plainText(moves: Move[], format: FormatName): string {
  const { encode, separator } = FORMATS[format];
  return moves.map(encode).join(separator);
}

/** The same bytes in fewer parts: small ones are copied together, which costs less than a write each. */
export function joinSmall(parts: Buffer[]): Buffer[] {
  const groups: Buffer[][] = [];
  let small: Buffer[] | undefined;
  for (const part of parts) {
    if (part.length >= SMALL_PART_BYTES) {
      groups.push([part]);
      small = undefined;
    } else if (small) {
      small.push(part);
    } else {
      groups.push((small = [part]));
    }
  }
  return groups.map((group) => (group.length === 1 ? (group[0] as Buffer) : Buffer.concat(group)));
}

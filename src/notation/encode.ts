import type { Move } from '../puzzle/move.js';
import type { Solution } from '../solver/solution.js';
import { FORMATS, type FormatName } from './formats.js';
import { encodePiece, AS_TEXT } from './piece-cache.js';

/**
 * The batch size for algorithms that compute every move. It is small, because they take more time
 * and memory than cached pieces.
 */
const COMPUTED_BATCH_MOVES = 1024;

/** About the length of a move in the longest formats, as a power of two. */
export const MOVE_BYTES = 32;

const SMALL_PART_BYTES = 32 * 1024;

/**
 * How many moves to encode from `offset` on, at most `wanted`, which is a power of two. The batch
 * ends at a multiple of `wanted`, so that it splits none of the classic puzzle's cached pieces.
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

/** Joins neighbouring small buffers, because copying them costs less than a write for each. */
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
      small = [part];
      groups.push(small);
    }
  }
  return groups.map((group) => (group.length === 1 ? (group[0] as Buffer) : Buffer.concat(group)));
}

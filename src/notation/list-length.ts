// The length of an uncompressed list, worked out from its pieces without writing a move.
import { moveOf } from '../puzzle/move.js';
import { isCall, type Part } from '../solver/call-tree.js';
import { FORMATS, type Format } from './formats.js';
import { closingText, openingText, type MoveList } from './list-writer.js';

/**
 * The longest list that is measured, which is about 2 GB of JSON. Measuring more would delay other
 * clients.
 */
const MAX_MEASURED_MOVES = 2 ** 26;

/** The list's length in bytes, or undefined if it is too long to measure. */
export function listLength(list: MoveList): number | undefined {
  const count = Number(list.end - list.offset);
  if (count > MAX_MEASURED_MOVES) return undefined;
  const format = FORMATS[list.format];
  const moves = movesLength(partsOf(list, count), format, new Map());
  const separators = Math.max(0, count - 1) * format.separator.length;
  return openingText(list).length + moves + separators + closingText(list).length;
}

/**
 * All algorithms give the same moves, so the default one's pieces are used. A search has no pieces,
 * but its solutions are short.
 */
function partsOf({ solution, offset }: MoveList, count: number): Part[] {
  const source = solution.pieces ? solution : solution.withDefaultAlgorithm();
  return source.pieces?.(offset, count) ?? source.moves(offset, count);
}

/** @param known A cache of the calls' lengths, by their keys. */
function movesLength(parts: readonly Part[], format: Format, known: Map<string, number>): number {
  // A peg is one letter, so only the disk's number makes one move longer than another.
  const moveLength = (disk: number): number => format.encode(moveOf(disk, 'A', 'B')).length;

  function partLength(part: Part): number {
    if (!isCall(part)) return moveLength(part.disk);
    const longest = moveLength(part.largest);
    if (moveLength(part.smallest) === longest) return Number(part.length) * longest;
    const length = known.get(part.key) ?? movesLength(part.parts, format, known);
    known.set(part.key, length);
    return length;
  }
  return parts.reduce((sum, part) => sum + partLength(part), 0);
}

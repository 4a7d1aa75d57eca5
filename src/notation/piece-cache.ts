// Caches encoded pieces of solutions. A solution repeats itself, so each piece is encoded once, and
// replies are joined from the cache.
import { LRUCache } from 'lru-cache';
import type { Move } from '../puzzle/move.js';
import { isCall, LONGEST_PIECE, type Part } from '../solver/call-tree.js';
import { copyOf } from './bytes.js';
import { FORMATS, type FormatName } from './formats.js';

export const CACHE_BYTES = 64 * 2 ** 20;

/**
 * The memory that an entry takes besides its bytes: the key, the buffer object and the cache's
 * bookkeeping.
 */
const ENTRY_BYTES = 512;

/** No move is longer in any format, its separator included. */
const LONGEST_MOVE_BYTES = 40;

export interface Encoded {
  /** These bytes are shared, so never write to them. */
  readonly bytes: Buffer;
}

/** How pieces are stored: as plain text, or compressed. */
export interface PieceForm<Kept extends Encoded> {
  /** `text` is valid only during the call, so copy whatever is kept. */
  encode(text: Buffer): Kept;
}

export const AS_TEXT: PieceForm<Encoded> = {
  encode: (text) => ({ bytes: copyOf(text) }),
};

/** One piece, in each form and format that has been asked for. */
type Entry = readonly { form: PieceForm<Encoded>; format: FormatName; kept: Encoded }[];

/**
 * One cache, with one size limit, for all rules, formats and encodings. A single move is its own
 * key, because move objects are reused.
 */
export const pieceCache = new LRUCache<string | Move, Entry>({
  maxSize: CACHE_BYTES,
  sizeCalculation: (entry): number =>
    entry.reduce((sum, { kept }) => sum + kept.bytes.length + ENTRY_BYTES, 0),
});

const scratch = Buffer.allocUnsafeSlow(LONGEST_PIECE * LONGEST_MOVE_BYTES);

/**
 * The piece's bytes, from the cache if possible. Each move is preceded by the format's separator.
 */
export function encodePiece<Kept extends Encoded>(
  piece: Part,
  format: FormatName,
  form: PieceForm<Kept>,
): Kept {
  const key = isCall(piece) ? piece.key : piece;
  const entry = pieceCache.get(key) ?? [];
  const found = entry.find((each) => each.form === form && each.format === format);
  if (found) return found.kept as Kept;
  const kept = form.encode(spellOut(piece, format));
  pieceCache.set(key, [...entry, { form, format, kept }]);
  return kept;
}

/**
 * Writes a piece into the scratch buffer. Each distinct call is written once, and copied wherever
 * it recurs.
 */
function spellOut(piece: Part, format: FormatName): Buffer {
  const { separator, encode } = FORMATS[format];
  const written = new Map<string, [start: number, end: number]>();
  let end = 0;

  function write(part: Part): void {
    if (!isCall(part)) {
      end += scratch.write(separator + encode(part), end, 'latin1');
      return;
    }
    const { key } = part;
    const earlier = written.get(key);
    const start = end;
    if (earlier) end += scratch.copy(scratch, end, ...earlier);
    else part.parts.forEach(write);
    written.set(key, [start, end]);
  }
  write(piece);
  return scratch.subarray(0, end);
}

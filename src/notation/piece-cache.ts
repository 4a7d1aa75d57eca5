// The tuned path. A solution repeats itself, so its pieces are encoded once and joined on request.
import { LRUCache } from 'lru-cache';
import { isCall, LONGEST_PIECE, type Part } from '../solver/call-tree.js';
import { copyOf } from './bytes.js';
import { FORMATS, type FormatName } from './formats.js';

export const CACHE_BYTES = 64 * 2 ** 20;

/** What an entry costs beside its bytes: the key, the buffer's objects and the cache's own lists. */
const ENTRY_BYTES = 512;

/** No move is longer in any format, its separator included. */
const LONGEST_MOVE_BYTES = 40;

export interface Encoded {
  /** Shared: never write to them. */
  readonly bytes: Buffer;
}

/** A form in which pieces are kept. */
export interface PieceForm<Kept extends Encoded> {
  readonly name: string;
  /** `text` is only lent, for the time of the call. */
  encode(text: Buffer): Kept;
}

export const AS_TEXT: PieceForm<Encoded> = {
  name: '',
  encode: (text) => ({ bytes: copyOf(text) }),
};

/** One bound for all rules, formats and forms. */
export const pieceCache = new LRUCache<string, Encoded>({
  maxSize: CACHE_BYTES,
  sizeCalculation: ({ bytes }): number => bytes.length + ENTRY_BYTES,
});

const scratch = Buffer.allocUnsafeSlow(LONGEST_PIECE * LONGEST_MOVE_BYTES);

/** Each of the piece's moves is led by the format's separator. */
export function encodePiece<Kept extends Encoded>(
  piece: Part,
  format: FormatName,
  form: PieceForm<Kept>,
): Kept {
  const name = isCall(piece) ? piece.key : piece.disk + piece.from + piece.to;
  const key = `${form.name}${format} ${name}`;
  let kept = pieceCache.get(key) as Kept | undefined;
  if (!kept) pieceCache.set(key, (kept = form.encode(spellOut(piece, format))));
  return kept;
}

/** Each different call is written once, and copied wherever it recurs. */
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

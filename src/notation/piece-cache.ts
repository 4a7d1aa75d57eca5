// The tuned path. A solution repeats itself, so its pieces are encoded once and joined on request.
import { LRUCache } from 'lru-cache';
import { isCall, type Part } from '../solver/call-tree.js';
import { FORMATS, type FormatName } from './formats.js';

const CACHE_BYTES = 64 * 2 ** 20;

/** What an entry costs beside its bytes: the key, the buffer's objects and the cache's own lists. */
const ENTRY_BYTES = 400;

const cache = new LRUCache<string, Buffer>({
  maxSize: CACHE_BYTES,
  sizeCalculation: (bytes): number => bytes.length + ENTRY_BYTES,
});

/** Each move is led by the format's separator. The bytes are shared: never write to them. */
export function pieceBytes(piece: Part, format: FormatName): Buffer {
  const key = format + (isCall(piece) ? piece.key : piece.disk + piece.from + piece.to);
  let bytes = cache.get(key);
  if (!bytes) cache.set(key, (bytes = encodePiece(piece, format)));
  return bytes;
}

function encodePiece(piece: Part, format: FormatName): Buffer {
  const { separator, encode } = FORMATS[format];
  if (!isCall(piece)) return Buffer.from(separator + encode(piece));
  return Buffer.concat(piece.parts.map((part) => pieceBytes(part, format)));
}

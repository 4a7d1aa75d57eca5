// Links that open a move list on the page. The list is in the URL's fragment, which is never sent
// to a server.
import { puzzleQueryString, type Puzzle } from '../../puzzle/puzzle.js';
import { MAX_VISUALIZER_DISKS } from '../../protocol/limits.js';
import { queryString, toQuery } from '../../protocol/wire.js';
import { decode } from '../input/decoder.js';
import type { ReadOptions } from '../input/options.js';

/** Mail and chat programs cut longer links. */
const LONGEST_LINK = 8000;

/** A longer list would not fit a link even when compressed, so it need not be kept. */
export const MAX_LINKED_BYTES = 4 * 2 ** 20;

/** Compresses and encodes a list for a link. Returns null if it is too long for one. */
export async function packList(list: Blob): Promise<string | null> {
  if (list.size > MAX_LINKED_BYTES) return null;
  const deflated = list.stream().pipeThrough(new CompressionStream('deflate-raw'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  if (bytes.length > LONGEST_LINK) return null;
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

/**
 * Decodes a link's list. Returns null if it has more than `maxBytes`, and throws if it is damaged.
 */
export async function unpackList(packed: string, maxBytes: number): Promise<string | null> {
  const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
  const deflated = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]);
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, output): void {
      if ((size += piece.length) > maxBytes) output.terminate();
      else output.enqueue(piece);
    },
  });
  const inflated = deflated.stream().pipeThrough(new DecompressionStream('deflate-raw'));
  const bytes = await new Response(inflated.pipeThrough(limit)).arrayBuffer();
  return size > maxBytes ? null : decode(new Uint8Array(bytes));
}

/** Returns null if the link would be too long, or the puzzle is too large for the page. */
export function linkTo(
  page: URL,
  puzzle: Puzzle,
  options: ReadOptions,
  packed: string | null,
): string | null {
  if (packed === null || puzzle.disks > MAX_VISUALIZER_DISKS) return null;
  const query = `${puzzleQueryString(puzzle)}&mode=check${readingQuery(options)}`;
  const { href } = new URL(`?${query}#list=${packed}`, page);
  return href.length > LONGEST_LINK ? null : href;
}

/** The query parameters for the options that are not at their defaults, each preceded by `&`. */
export function readingQuery({
  firstPeg,
  pegNames,
  diskNames,
  pattern,
  extract,
}: ReadOptions): string {
  const query = queryString(
    toQuery({ firstPeg, pegNames, diskNames, pattern, extract: extract ? undefined : extract }),
  );
  return query && `&${query}`;
}

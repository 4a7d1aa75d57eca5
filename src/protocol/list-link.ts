// A link that opens a list on the page. The list stands in its fragment, which reaches no server.
import { puzzleQueryString, type AnyPuzzle } from '../puzzle/puzzle.js';
import { MAX_PAGE_DISKS } from './limits.js';

export interface ReadingOptions {
  readonly firstPeg?: number;
  readonly pegNames?: string;
  readonly extract?: boolean;
}

/** Mail and chat programs cut longer ones. */
const LONGEST_LINK = 8000;

/** A longer list would not fit a link even when compressed, so it need not be kept. */
export const MOST_LINKED_BYTES = 4 * 2 ** 20;

/** Null where the list is too long for a link, or the puzzle too large for the page. */
export async function linkTo(
  page: URL,
  puzzle: AnyPuzzle,
  { firstPeg, pegNames, extract }: ReadingOptions,
  list: Blob,
): Promise<string | null> {
  if (puzzle.disks > MAX_PAGE_DISKS || list.size > MOST_LINKED_BYTES) return null;
  const deflated = list.stream().pipeThrough(new CompressionStream('deflate-raw'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  if (bytes.length > LONGEST_LINK) return null;

  const query = new URLSearchParams(`${puzzleQueryString(puzzle)}&mode=check`);
  if (firstPeg !== undefined) query.set('firstPeg', String(firstPeg));
  if (pegNames !== undefined) query.set('pegNames', pegNames);
  if (extract) query.set('extract', 'true');
  const { href } = new URL(`?${query.toString()}#list=${toBase64Url(bytes)}`, page);
  return href.length > LONGEST_LINK ? null : href;
}

function toBase64Url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

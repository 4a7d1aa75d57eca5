import { slicesOf } from '../solver/slice.js';
import type { Solution } from '../solver/solution.js';
import { BlockCache } from './blocks.js';
import { FORMATS, type FormatName } from './formats.js';

/** Computing takes time and memory of its own, so it goes in smaller batches. */
const COMPUTED_BATCH_MOVES = 1024;

const CACHES: Record<FormatName, BlockCache> = {
  json: new BlockCache(FORMATS.json),
  ndjson: new BlockCache(FORMATS.ndjson),
  csv: new BlockCache(FORMATS.csv),
  text: new BlockCache(FORMATS.text),
};

function isTuned(solution: Solution): boolean {
  return solution.algorithm === 'closed-form';
}

/** How many moves to encode at a time, for a caller that would take `wanted`. */
export function batchMoves(solution: Solution, wanted: number): number {
  return isTuned(solution) ? wanted : Math.min(wanted, COMPUTED_BATCH_MOVES);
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
  const { encode, separator } = FORMATS[format];
  if (!isTuned(solution)) {
    return [Buffer.from(solution.moves(offset, count).map(encode).join(separator), 'latin1')];
  }

  const parts: Buffer[] = [];
  for (const slice of slicesOf(solution.plan, offset, count)) CACHES[format].append(parts, slice);
  if (parts[0]) parts[0] = parts[0].subarray(separator.length);
  return parts;
}

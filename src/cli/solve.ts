import { batchMoves, encodeMoves } from '../notation/encode.js';
import { FORMATS, type FormatName } from '../notation/formats.js';
import { solvedView } from '../protocol/views.js';
import { atMost } from '../puzzle/count.js';
import type { Solution } from '../solver/solution.js';
import { choosePuzzle, wholeNumber, type Chosen, type PuzzleFlags } from './flags.js';
import { print } from './output.js';

const BATCH_MOVES = 32_768;

interface ListFlags {
  readonly format?: FormatName;
  readonly offset?: string;
  readonly limit?: string;
}

export function solve(flags: PuzzleFlags & ListFlags): Promise<void> {
  return printMoves(choosePuzzle(flags), flags);
}

export async function printMoves({ solution, seed }: Chosen, flags: ListFlags): Promise<void> {
  const { format = 'text' } = flags;
  const { puzzle, totalMoves } = solution;
  const offset = wholeNumber('offset', flags.offset ?? '0');
  const limit = flags.limit === undefined ? totalMoves : wholeNumber('limit', flags.limit);
  const end = offset + limit < totalMoves ? offset + limit : totalMoves;
  solution.checkOffset(offset);
  if (seed !== undefined) console.error(`Seed ${seed} starts at ${puzzle.from}.`);

  const isPage = flags.offset !== undefined || flags.limit !== undefined;
  const { opening, closing } =
    format === 'json'
      ? jsonAround(solution, isPage, offset, end)
      : { opening: FORMATS[format].heading, closing: '' };

  function* pieces(): Generator<string | Uint8Array> {
    yield opening;
    for (let next = offset; next < end;) {
      const count = atMost(batchMoves(solution, BATCH_MOVES), end - next);
      if (next > offset) yield FORMATS[format].separator;
      yield* encodeMoves(solution, format, next, count);
      next += BigInt(count);
    }
    yield closing;
  }
  await print(pieces());
}

/** The fields of `/v1/solution`, or those of a page but for its link. */
function jsonAround(
  solution: Solution,
  isPage: boolean,
  offset: bigint,
  end: bigint,
): { opening: string; closing: string } {
  const page = { offset: String(offset), position: solution.positionAt(offset) };
  const before = JSON.stringify({ ...solvedView(solution), ...(isPage && page) });
  const nextOffset = end < solution.totalMoves ? `"${end}"` : 'null';
  return {
    opening: `${before.slice(0, -1)},"moves":[`,
    closing: isPage ? `],"nextOffset":${nextOffset}}\n` : ']}\n',
  };
}

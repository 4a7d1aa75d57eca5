import type { FormatName } from '../notation/formats.js';
import { ListWriter, PLAIN_CODER } from '../notation/list-writer.js';
import { solvedView } from '../protocol/views.js';
import { parseCount } from '../puzzle/count.js';
import { choosePuzzle, printSeed, type Chosen, type PuzzleFlags } from './flags.js';
import { print } from './output.js';

interface ListFlags {
  readonly format?: FormatName;
  readonly offset?: string;
  readonly limit?: string;
}

export function printSolution(flags: PuzzleFlags & ListFlags): Promise<void> {
  return printMoves(choosePuzzle(flags), flags);
}

export async function printMoves(chosen: Chosen, flags: ListFlags): Promise<void> {
  const { solution } = chosen;
  const { format = 'text' } = flags;
  const { totalMoves } = solution;
  const offset = parseCount('offset', flags.offset ?? '0');
  const limit = flags.limit === undefined ? totalMoves : parseCount('limit', flags.limit);
  const end = offset + limit < totalMoves ? offset + limit : totalMoves;
  solution.checkOffset(offset);
  printSeed(chosen);

  // The JSON format has the fields of `/v1/solution`. With an offset or a limit, it has those of a
  // page, except `next`.
  const isPage = flags.offset !== undefined || flags.limit !== undefined;
  const page = { offset: String(offset), position: solution.positionAt(offset) };
  const before = { ...solvedView(solution), ...(isPage && page) };
  const after = isPage ? { nextOffset: end < totalMoves ? String(end) : null } : undefined;
  const writer = new ListWriter({ solution, format, offset, end, before, after }, PLAIN_CODER);

  function* batches(): Generator<string | Uint8Array> {
    do yield* writer.nextBatch();
    while (writer.offset < end);
    if (format === 'json') yield '\n';
  }
  await print(batches());
}

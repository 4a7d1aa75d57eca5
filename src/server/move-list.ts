// The body of a page or of a whole solution.
import { Readable } from 'node:stream';
import { RUN_MOVES } from '../notation/blocks.js';
import { encodeMoves, isTuned } from '../notation/encode.js';
import { FORMATS, type FormatName } from '../notation/formats.js';
import { atMost } from '../solver/slice.js';
import type { Solution } from '../solver/solution.js';
import { bulkWork } from './turns.js';

/** Up to here, copying the parts into one buffer costs less than a stream does. */
const BUFFERED_MOVES = 2048;

/** A cached batch is views of shared bytes. A computed one takes time, and memory of its own. */
const CACHED_BATCH_MOVES = 2 * RUN_MOVES;
const COMPUTED_BATCH_MOVES = 2048;

export interface MoveList {
  readonly solution: Solution;
  readonly format: FormatName;
  readonly offset: bigint;
  readonly end: bigint;
  /** The fields that stand around `moves` in JSON. */
  readonly before: object;
  readonly after?: object;
}

export function moveListBody(list: MoveList, onMoves: (count: number) => void): Buffer | Readable {
  const { solution, format, offset, end } = list;
  if (end - offset > BUFFERED_MOVES) return Readable.from(batches(list, onMoves));

  const count = Number(end - offset);
  onMoves(count);
  return Buffer.concat([
    opening(list),
    ...encodeMoves(solution, format, offset, count),
    closing(list),
  ]);
}

async function* batches(list: MoveList, onMoves: (count: number) => void): AsyncGenerator<Buffer> {
  const { solution, format, end } = list;
  const batchMoves = isTuned(solution) ? CACHED_BATCH_MOVES : COMPUTED_BATCH_MOVES;
  const separator = Buffer.from(FORMATS[format].separator);

  for (let offset = list.offset; offset < end; offset += BigInt(batchMoves)) {
    const count = atMost(batchMoves, end - offset);
    const parts = await bulkWork.run(() => encodeMoves(solution, format, offset, count));
    onMoves(count);
    yield offset === list.offset ? opening(list) : separator;
    yield* parts;
  }
  yield closing(list);
}

function opening({ format, before }: MoveList): Buffer {
  if (format !== 'json') return Buffer.from(FORMATS[format].heading);
  return Buffer.from(`${JSON.stringify(before).slice(0, -1)},"moves":[`);
}

function closing({ format, after }: MoveList): Buffer {
  if (format !== 'json') return Buffer.alloc(0);
  return Buffer.from(after ? `],${JSON.stringify(after).slice(1)}` : ']}');
}

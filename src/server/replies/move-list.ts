// The body of a page or of a whole solution.
import { Readable } from 'node:stream';
import { batchMoves, encodeMoves } from '../../notation/encode.js';
import { FORMATS, type FormatName } from '../../notation/formats.js';
import { atMost } from '../../puzzle/count.js';
import type { Solution } from '../../solver/solution.js';
import { bulkWork } from '../work/lanes.js';

/** Up to here, copying the parts into one buffer costs less than a stream does. */
const BUFFERED_MOVES = 2048;

/** About a megabyte. From the cache, that is a few views and no copy. */
const BATCH_MOVES = 2 ** 15;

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
  if (end - offset > BUFFERED_MOVES) return streamOf(list, onMoves);

  const count = Number(end - offset);
  onMoves(count);
  return Buffer.concat([
    opening(list),
    ...encodeMoves(solution, format, offset, count),
    closing(list),
  ]);
}

/** Not a generator, which would keep each batch alive until the next, and so into the old heap. */
function streamOf(list: MoveList, onMoves: (count: number) => void): Readable {
  const { solution, format, end } = list;
  const separator = Buffer.from(FORMATS[format].separator);
  let { offset } = list;

  function pushBatch(body: Readable): void {
    if (body.destroyed) return;
    const count = atMost(batchMoves(solution, BATCH_MOVES), end - offset);
    const parts = encodeMoves(solution, format, offset, count);
    parts.unshift(offset === list.offset ? opening(list) : separator);
    offset += BigInt(count);
    onMoves(count);

    if (offset === end) parts.push(closing(list));
    for (const part of parts) body.push(part);
    if (offset === end) body.push(null);
  }

  return new Readable({
    objectMode: true,
    highWaterMark: 1,
    read(): void {
      bulkWork.run(() => pushBatch(this)).catch((error: Error) => this.destroy(error));
    },
  });
}

function opening({ format, before }: MoveList): Buffer {
  if (format !== 'json') return Buffer.from(FORMATS[format].heading);
  return Buffer.from(`${JSON.stringify(before).slice(0, -1)},"moves":[`);
}

function closing({ format, after }: MoveList): Buffer {
  if (format !== 'json') return Buffer.alloc(0);
  return Buffer.from(after ? `],${JSON.stringify(after).slice(1)}` : ']}');
}

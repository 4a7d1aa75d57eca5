import { atMost } from '../puzzle/count.js';
import { lengthOf, type Part } from '../solver/call-tree.js';
import type { Solution } from '../solver/solution.js';
import { batchMoves, joinSmall, MOVE_BYTES, plainText } from './encode.js';
import { FORMATS, type FormatName } from './formats.js';
import { AS_TEXT, encodePiece } from './piece-cache.js';

/** A batch ends early once it has taken this long, as it does while pieces are not yet cached. */
const BATCH_MS = 1;

/** Up to here, a piece is too quick to be worth a look at the clock. */
const QUICK_PIECE_MOVES = 512;

/** From the cache, this much is a few views and no copy. */
export const LARGEST_BATCH_BYTES = 2 ** 20;

export interface MoveList {
  readonly solution: Solution;
  readonly format: FormatName;
  readonly offset: bigint;
  readonly end: bigint;
  /** The fields that stand around `moves` in JSON. */
  readonly before: object;
  readonly after?: object;
}

/** Turns a list's parts, in order, into the bytes of one content coding. */
export interface Coder {
  /** How many moves to take for a batch of about this length. Both are powers of two. */
  movesIn(bytes: number): number;
  readonly opening: Buffer;
  text(text: Buffer): Buffer;
  piece(piece: Part, format: FormatName): Buffer;
  close(): Buffer;
}

export const PLAIN_CODER: Coder = {
  movesIn: (bytes) => Math.ceil(bytes / MOVE_BYTES),
  opening: Buffer.alloc(0),
  text: (text) => text,
  piece: (piece, format) => encodePiece(piece, format, AS_TEXT).bytes,
  close: () => Buffer.alloc(0),
};

/** Writes a page or a whole solution, a batch at a time. */
export class ListWriter {
  /** Of the next move to write. */
  offset: bigint;
  readonly #list: MoveList;
  readonly #coder: Coder;

  constructor(list: MoveList, coder: Coder) {
    this.offset = list.offset;
    this.#list = list;
    this.#coder = coder;
  }

  /** Call this once, and again for as long as `offset` is short of the list's end. */
  nextBatch(bytes = LARGEST_BATCH_BYTES): Buffer[] {
    const list = this.#list;
    const parts = this.offset === list.offset ? this.#open() : [];
    if (this.offset < list.end) this.#addMoves(parts, this.#coder.movesIn(bytes));
    if (this.offset === list.end) parts.push(this.#text(closingText(list)), this.#coder.close());
    return joinSmall(parts);
  }

  /** Every piece is led by a separator, so the first move goes with the opening instead. */
  #open(): Buffer[] {
    const list = this.#list;
    const first = this.offset < list.end ? list.solution.moveAt(this.offset++) : null;
    const text = openingText(list) + (first ? FORMATS[list.format].encode(first) : '');
    return [this.#coder.opening, this.#text(text)];
  }

  #addMoves(parts: Buffer[], mostMoves: number): void {
    const { solution, format, end } = this.#list;
    const left = end - this.offset;
    const isLast = solution.pieces && left <= mostMoves;
    const count = isLast
      ? Number(left)
      : atMost(batchMoves(solution, this.offset, mostMoves), left);
    if (!solution.pieces) {
      const moves = solution.moves(this.offset, count);
      parts.push(this.#text(FORMATS[format].separator + plainText(moves, format)));
      this.offset += BigInt(count);
      return;
    }

    const deadline = performance.now() + BATCH_MS;
    let written = 0;
    for (const piece of solution.pieces(this.offset, count)) {
      parts.push(this.#coder.piece(piece, format));
      const length = Number(lengthOf(piece));
      written += length;
      if (length > QUICK_PIECE_MOVES && performance.now() > deadline) break;
    }
    this.offset += BigInt(written);
  }

  #text(text: string): Buffer {
    return this.#coder.text(Buffer.from(text, 'latin1'));
  }
}

export function openingText({ format, before }: MoveList): string {
  if (format !== 'json') return FORMATS[format].heading;
  return `${JSON.stringify(before).slice(0, -1)},"moves":[`;
}

export function closingText({ format, after }: MoveList): string {
  if (format !== 'json') return '';
  return after ? `],${JSON.stringify(after).slice(1)}` : ']}';
}

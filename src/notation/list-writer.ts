import { atMost } from '../puzzle/count.js';
import { lengthOf, type Part } from '../solver/call-tree.js';
import type { Solution } from '../solver/solution.js';
import { batchMoves, joinSmall, MOVE_BYTES, plainText } from './encode.js';
import { FORMATS, type FormatName } from './formats.js';
import { AS_TEXT, encodePiece } from './piece-cache.js';

/** A batch ends early once it has taken this long, as it does while pieces are not yet cached. */
const BATCH_MS = 1;

/** A piece of up to this many moves is encoded too quickly to be worth checking the time. */
const QUICK_PIECE_MOVES = 512;

/** A batch this large is still cheap, because it is only a few references to cached buffers. */
export const LARGEST_BATCH_BYTES = 2 ** 20;

export interface MoveList {
  readonly solution: Solution;
  readonly format: FormatName;
  readonly offset: bigint;
  readonly end: bigint;
  /** The JSON fields before and after `moves`. */
  readonly before: object;
  readonly after?: object;
}

/** Turns a list's parts, in order, into bytes: either plain or gzipped. */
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
  /** The offset of the next move to write. */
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

  /**
   * Writes the start of the list, with its first move. That move is written separately, because
   * every cached piece begins with a separator.
   */
  #open(): Buffer[] {
    const list = this.#list;
    const first = this.offset < list.end ? list.solution.moveAt(this.offset++) : null;
    const text = openingText(list) + (first ? FORMATS[list.format].encode(first) : '');
    return [this.#coder.opening, this.#text(text)];
  }

  #addMoves(parts: Buffer[], maxMoves: number): void {
    const { solution, format, end } = this.#list;
    const left = end - this.offset;
    const isLast = solution.pieces && left <= maxMoves;
    const count = isLast ? Number(left) : atMost(batchMoves(solution, this.offset, maxMoves), left);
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

// The tuned path. Each aligned run of 2^K moves in a transfer is one of six K-disk transfers and
// then one move of a larger disk, and a transfer of fewer disks is a prefix of one of the six.
// So six encoded blocks per format serve every puzzle, at every offset.
import type { Move } from '../puzzle/move.js';
import { transferMove } from '../solver/algorithms/closed-form.js';
import type { Slice } from '../solver/slice.js';
import type { Format } from './formats.js';

/** Must be even: see `#build`. */
const BLOCK_DISKS = 14;
export const RUN_MOVES = 2 ** BLOCK_DISKS;
const BLOCK_MOVES = RUN_MOVES - 1;

interface Block {
  readonly bytes: Buffer;
  /** Where each move begins in `bytes`, and where the last one ends. */
  readonly starts: Uint32Array;
}

export class BlockCache {
  readonly #format: Format;
  /** The six blocks open with six different moves, which serve as their keys. */
  readonly #blocks = new Map<string, Block>();

  constructor(format: Format) {
    this.#format = format;
  }

  /** Adds a slice's moves to `parts`, each led by the format's separator. */
  append(parts: Buffer[], { transfer, offset, count }: Slice): void {
    let index = Number(BigInt.asUintN(BLOCK_DISKS, offset));
    let runStart = offset - BigInt(index);

    for (let left = count; left > 0; runStart += BigInt(RUN_MOVES)) {
      const cached = Math.min(left, BLOCK_MOVES - index);
      if (cached > 0) {
        const { bytes, starts } = this.#blockOpenedBy(transferMove(transfer, runStart));
        parts.push(bytes.subarray(starts[index], starts[index + cached]));
      }
      if (left > cached) {
        const larger = transferMove(transfer, runStart + BigInt(BLOCK_MOVES));
        parts.push(Buffer.from(this.#encode(larger)));
      }
      left -= cached + 1;
      index = 0;
    }
  }

  #blockOpenedBy(first: Move): Block {
    const key = first.from + first.to;
    let block = this.#blocks.get(key);
    if (!block) this.#blocks.set(key, (block = this.#build(first)));
    return block;
  }

  #build({ from, to }: Move): Block {
    // An odd transfer opens with a move between its own ends, and the block is its first half.
    const transfer = { disks: BLOCK_DISKS + 1, from, to };
    const starts = new Uint32Array(BLOCK_MOVES + 1);
    let text = '';
    for (let index = 0; index < BLOCK_MOVES; index++) {
      text += this.#encode(transferMove(transfer, BigInt(index)));
      starts[index + 1] = text.length;
    }
    return { bytes: Buffer.from(text), starts };
  }

  #encode(move: Move): string {
    return this.#format.separator + this.#format.encode(move);
  }
}

// The search works on blocks of positions. A block is one arrangement of the large disks, packed
// into 32 bits. A mask has one bit for each arrangement of the one or two smallest disks. So a
// block and a mask stand for up to 16 positions, and one operation moves them all.
import { pegIndex, type Peg } from '../../puzzle/peg.js';
import type { Position } from '../../puzzle/position.js';
import type { Rules } from '../../puzzle/rules.js';

/** On more pegs than this, the arrangements of two disks do not fit in a 16-bit mask. */
const MAX_PEGS_FOR_TWO_DISKS = 4;

const BYTE_VALUES = 256;

/** How the positions of one size of puzzle are packed. */
export class BlockLayout {
  readonly pegs: number;
  readonly smallDisks: number;
  readonly largeDisks: number;
  readonly bitsPerDisk: number;
  /** How many bits a mask has. */
  readonly blockSize: number;
  readonly blockCount: number;

  constructor(pegs: number, disks: number) {
    this.pegs = pegs;
    this.smallDisks = Math.min(disks, pegs <= MAX_PEGS_FOR_TWO_DISKS ? 2 : 1);
    this.largeDisks = disks - this.smallDisks;
    this.bitsPerDisk = Math.ceil(Math.log2(pegs));
    this.blockSize = pegs ** this.smallDisks;
    this.blockCount = pegs ** this.largeDisks;
  }

  /** The lowest bits hold the peg of the smallest large disk. */
  blockOf(position: Position): number {
    let block = 0;
    for (let index = 0; index < this.largeDisks; index++) {
      block = (block << this.bitsPerDisk) | pegIndex(position[index] as Peg);
    }
    return block;
  }

  /** The position's bit in a mask. */
  bitOf(position: Position): number {
    let bit = 0;
    for (const peg of position.slice(this.largeDisks)) bit = bit * this.pegs + pegIndex(peg as Peg);
    return bit;
  }

  /** Numbers the blocks from 0, with no gaps. */
  rankOf(block: number): number {
    const { pegs, bitsPerDisk, largeDisks } = this;
    const pegBits = (1 << bitsPerDisk) - 1;
    let rank = 0;
    for (let shift = (largeDisks - 1) * bitsPerDisk; shift >= 0; shift -= bitsPerDisk) {
      rank = rank * pegs + ((block >>> shift) & pegBits);
    }
    return rank;
  }
}

/**
 * The allowed moves, as look-up tables. Each move is reversed, as a search from the goal needs.
 * Under the classic rules that changes nothing.
 */
export class BlockMoves {
  readonly layout: BlockLayout;
  /** For each peg, a bit for each peg that a disk may go to. */
  readonly targets: Int32Array;
  /** At `from * pegs + to`, the mask of positions that have no small disk on either peg. */
  readonly unblocked: Int32Array;
  /** For each of a mask's two bytes and each value, the mask that one small move leads to. */
  readonly #smallMoves = new Int32Array(2 * BYTE_VALUES);

  constructor(rules: Rules, layout: BlockLayout) {
    const { pegs, blockSize } = layout;
    this.layout = layout;
    this.targets = new Int32Array(pegs);
    this.unblocked = new Int32Array(pegs * pegs);
    const neighbours = new Int32Array(16);

    for (const move of rules.moves) {
      const from = pegIndex(move[1] as Peg);
      const to = pegIndex(move[0] as Peg);
      this.targets[from]! |= 1 << to;
      for (let bit = 0; bit < blockSize; bit++) {
        const disk = smallestDiskOn(from, to, bit, layout);
        if (!disk) this.unblocked[from * pegs + to]! |= 1 << bit;
        else if (disk.peg === from) neighbours[bit]! |= 1 << (bit + (to - from) * disk.placeValue);
      }
    }

    for (let byte = 0; byte < 2; byte++) {
      const row = this.#smallMoves.subarray(byte * BYTE_VALUES);
      for (let value = 1; value < BYTE_VALUES; value++) {
        row[value] = row[value & (value - 1)]! | neighbours[byte * 8 + lowestBit(value)]!;
      }
    }
  }

  /** The positions of the same block that are one move of a small disk away from the mask's. */
  afterSmallMove(mask: number): number {
    const table = this.#smallMoves;
    return table[mask & 0xff]! | table[BYTE_VALUES + (mask >>> 8)]!;
  }
}

/** The index of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The smallest of the small disks on two pegs. A bit's number has one digit for each small disk. */
function smallestDiskOn(
  onePeg: number,
  otherPeg: number,
  bit: number,
  { pegs, blockSize }: BlockLayout,
): { peg: number; placeValue: number } | undefined {
  for (let placeValue = 1; placeValue < blockSize; placeValue *= pegs) {
    const peg = Math.floor(bit / placeValue) % pegs;
    if (peg === onePeg || peg === otherPeg) return { peg, placeValue };
  }
  return undefined;
}

import type { Attempt } from '../../../puzzle/board.js';
import { EARLY_MOVES } from '../replay.js';
import { hasNumberedPegs, OTHER_NOTATION, type ParseError } from './parser.js';

/** A move, and how it was written. */
export interface Written {
  readonly move: Attempt;
  /** How many brackets stand open around it. */
  readonly depth: number;
  readonly isObject: boolean;
  /** A bracket ended it, not a separator. */
  readonly isBracketed: boolean;
  /** The number before a colon or a dash, where the move names no disk: `3: A->B`. */
  readonly leadingNumber: number | undefined;
  /** Its disk is a bare number that no bracket marks as one of a triple: `3 A->B`. */
  readonly isDiskBare: boolean;
}

/** The notation that a list's first move fixes. Holding to it is what exposes half a move. */
export class Style {
  count = 0;
  #first: Written | undefined;
  /** How many moves had a bare disk that went up by one with each move. */
  #disksCounting = 0;

  get depth(): number {
    return this.#first?.depth ?? 0;
  }

  get example(): string {
    if (!this.#first) return 'Move disk 1 from A to C';
    const { move, isObject, isBracketed, leadingNumber } = this.#first;
    const { disk, from, to } = move;
    if (isObject) return JSON.stringify(move);
    if (isBracketed) return `[${disk === undefined ? '' : `${disk}, `}${from}, ${to}]`;
    if (disk !== undefined) return `Move disk ${disk} from ${from} to ${to}`;
    return `${leadingNumber === undefined ? '' : `${leadingNumber + this.count}: `}${from} -> ${to}`;
  }

  /** Disks 1, 2 and 3 can never move one after the other, so such numbers may count the moves. */
  get mayCountMoves(): boolean {
    return this.count === EARLY_MOVES && this.#disksCounting === this.count;
  }

  /** Whether it no longer matters how many moves have come. */
  get isSettled(): boolean {
    return this.count > EARLY_MOVES && this.#first?.leadingNumber === undefined;
  }

  admit(written: Written): ParseError {
    const { move, depth, isObject, leadingNumber } = written;
    const first = this.#first ?? written;
    const isAlike =
      first.depth === depth &&
      first.isObject === isObject &&
      (first.leadingNumber === undefined) === (leadingNumber === undefined) &&
      (first.move.disk === undefined) === (move.disk === undefined) &&
      hasNumberedPegs(first.move) === hasNumberedPegs(move);
    if (!isAlike) return OTHER_NOTATION;
    if (
      leadingNumber !== undefined &&
      leadingNumber !== this.count &&
      leadingNumber !== this.count + 1
    ) {
      return `${leadingNumber} does not count the moves; if it is a disk, write "disk ${leadingNumber}", and likewise on every line`;
    }

    this.#first = first;
    const firstDisk = first.move.disk === 0 ? 0 : 1;
    if (written.isDiskBare && move.disk === firstDisk + this.count) this.#disksCounting++;
    this.count++;
    return undefined;
  }
}

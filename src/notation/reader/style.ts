import type { Attempt } from '../../puzzle/board.js';
import { hasNumberedPegs, OTHER_NOTATION, type Flaw } from './parser.js';

/** A move, and how it was written. */
export interface Written {
  readonly move: Attempt;
  /** How many brackets stand open around it. */
  readonly depth: number;
  readonly isObject: boolean;
  /** A bracket ended it, not a separator. */
  readonly isBracketed: boolean;
  /** The number before a colon or a dash, where the move names no disk: `3: A->B`. */
  readonly lead: number | undefined;
  /** Its disk is a bare number that no bracket marks as one of a triple: `3 A->B`. */
  readonly isDiskBare: boolean;
}

/** Disks 1, 2 and 3 can never move one after the other, so by then such numbers may be a count. */
const TELLTALE_COUNT = 3;

/** The notation that a list's first move fixes. Holding to it is what exposes half a move. */
export class Style {
  count = 0;
  #first: Written | undefined;
  #disksCounting = 0;

  get depth(): number {
    return this.#first?.depth ?? 0;
  }

  get example(): string {
    if (!this.#first) return 'Move disk 1 from A to C';
    const { move, isObject, isBracketed, lead } = this.#first;
    const { disk, from, to } = move;
    if (isObject) return JSON.stringify(move);
    if (isBracketed) return `[${disk === undefined ? '' : `${disk}, `}${from}, ${to}]`;
    if (disk !== undefined) return `Move disk ${disk} from ${from} to ${to}`;
    return `${lead === undefined ? '' : `${lead + this.count}: `}${from} -> ${to}`;
  }

  /** Set when the last move's disk may as well be its number. */
  get doubt(): Flaw {
    if (this.count !== TELLTALE_COUNT || this.#disksCounting !== this.count) return undefined;
    return `${this.count} may be a disk or the move's number. Write "disk ${this.count}" or "${this.count}.", and likewise on every line.`;
  }

  admit(written: Written): Flaw {
    const { move, depth, isObject, lead } = written;
    if (lead !== undefined && lead !== this.count && lead !== this.count + 1) {
      return `${lead} does not count the moves; if it is a disk, write "disk ${lead}", and likewise on every line`;
    }
    const first = (this.#first ??= written);
    const isAlike =
      first.depth === depth &&
      first.isObject === isObject &&
      (first.lead === undefined) === (lead === undefined) &&
      (first.move.disk === undefined) === (move.disk === undefined) &&
      hasNumberedPegs(first.move) === hasNumberedPegs(move);
    if (!isAlike) return OTHER_NOTATION;

    this.count++;
    if (written.isDiskBare && move.disk === this.count) this.#disksCounting++;
    return undefined;
  }
}

// What a list's own names and numbers stand for, as its first moves show.
import { Board, type Attempt } from '../../../puzzle/board.js';
import { pegOf, type Position } from '../../../puzzle/position.js';
import { namingOf, type Naming } from '../peg-names.js';
import type { Brief } from '../brief.js';
import type { Written } from './layout.js';

/** Stands for a name that is not understood. */
export const NO_PEG = '?';

export class Legend {
  readonly names: string[];
  readonly naming: Naming | undefined;
  readonly #brief: Brief;
  /** 1 where the list counts its disks from 0: `Move disk 0 from A to C` */
  readonly #diskShift: number;

  constructor(brief: Brief, opening: readonly Written[]) {
    this.#brief = brief;
    this.#diskShift = opening[0]?.disk === 0 ? 1 : 0;
    this.names = namesIn(opening);
    this.naming = namingOf(this.names, brief);
  }

  attemptOf({ disk, from = disk ?? 0, to }: Written, player: { position: Position }): Attempt {
    const shifted = disk === undefined ? undefined : disk + this.#diskShift;
    return { disk: shifted, from: this.#pegOf(from, player), to: this.#pegOf(to, player) };
  }

  /** How many of these moves would be legal in a row. */
  legalRun(moves: readonly Written[], from?: Position): number {
    const { start } = this.#brief;
    const board = from === undefined ? start.copy() : new Board(from, start.rules);
    const fault = moves.findIndex((move) => !board.play(this.attemptOf(move, board)));
    return fault < 0 ? moves.length : fault;
  }

  /** In `d1 onto d2`, a disk stands for its peg. One that the puzzle lacks is looked for under the smallest. */
  #pegOf(end: string | number, player: { position: Position }): string {
    if (typeof end === 'string') return this.naming?.pegOf(end) ?? NO_PEG;
    const disk = end + this.#diskShift;
    return pegOf(player.position, disk >= 1 && disk <= this.#brief.puzzle.disks ? disk : 1);
  }
}

/** The pegs of some moves as they are written, in the order in which they appear. */
export function namesIn(moves: readonly Written[]): string[] {
  const ends = new Set(moves.flatMap(({ from, to }) => [from, to]));
  return [...ends].filter((end) => typeof end === 'string');
}

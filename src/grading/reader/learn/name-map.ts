// Translates a list's own names and numbers into pegs and disks. It learns them from the list's
// first moves.
import { Board, type Attempt } from '../../../puzzle/board.js';
import { pegOf, type Position } from '../../../puzzle/position.js';
import { namingOf, type Naming } from '../peg-names.js';
import type { ReadContext } from '../context.js';
import type { ParsedMove } from './layout.js';

/** Stands for a name that is not understood. */
export const NO_PEG = '?';

/** Two moves in a row may be legal by chance, so only a longer run counts as evidence. */
export const LEGAL_BY_CHANCE = 2;

export class NameMap {
  readonly names: string[];
  readonly naming: Naming | undefined;
  readonly #context: ReadContext;
  /** The set of `diskNames` that the list follows, if any. */
  readonly diskNames: string[] | undefined;
  /** It is 1 if the list counts its disks from 0, as in `Move disk 0 from A to C`. */
  readonly #diskShift: number;

  constructor(context: ReadContext, firstMoves: readonly ParsedMove[]) {
    const firstDisk = firstMoves.find(({ disk }) => disk !== undefined)?.disk?.toLowerCase();
    this.#context = context;
    this.diskNames = context.diskNameSets.find((set) => set.includes(firstDisk ?? ''));
    this.#diskShift = firstDisk === '0' ? 1 : 0;
    this.names = namesIn(firstMoves);
    this.naming = namingOf(this.names, context);
  }

  attemptOf({ disk: name, from, to }: ParsedMove, player: { position: Position }): Attempt {
    const disk = name === undefined ? undefined : this.#sizeOf(name);
    const source =
      from === undefined ? this.#pegUnder(disk ?? 1, player) : this.#pegOf(from, player);
    return { disk, from: source, to: this.#pegOf(to, player) };
  }

  /**
   * How many of these moves are legal before the first illegal one, starting at `from` or at the
   * puzzle's start.
   */
  legalRun(moves: readonly ParsedMove[], from?: Position): number {
    const { start } = this.#context;
    const board = from === undefined ? start.copy() : new Board(from, start.rules);
    const fault = moves.findIndex((move) => !board.play(this.attemptOf(move, board)));
    return fault < 0 ? moves.length : fault;
  }

  /** The disk's size, from 1 for the smallest. It is 0 for a name that `diskNames` lacks. */
  #sizeOf(name: string): number {
    if (this.diskNames) return this.diskNames.indexOf(name.toLowerCase()) + 1;
    return Number(name) + this.#diskShift;
  }

  /** In `d1 onto d2`, a disk stands for its peg. */
  #pegOf(end: string | number, player: { position: Position }): string {
    if (typeof end === 'string') return this.naming?.pegOf(end) ?? NO_PEG;
    return this.#pegUnder(this.#sizeOf(String(end)), player);
  }

  /**
   * For a disk that the puzzle does not have, any peg will do, because the move is illegal anyway.
   */
  #pegUnder(disk: number, player: { position: Position }): string {
    return pegOf(player.position, disk >= 1 && disk <= this.#context.puzzle.disks ? disk : 1);
  }
}

/** The pegs of some moves as they are written, in the order in which they appear. */
export function namesIn(moves: readonly ParsedMove[]): string[] {
  const ends = new Set<ParsedMove['from']>();
  for (const { from, to } of moves) ends.add(from).add(to);
  return [...ends].filter((end) => typeof end === 'string');
}

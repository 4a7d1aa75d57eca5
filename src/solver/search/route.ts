import { Board } from '../../puzzle/board.js';
import { moveOf, type Move } from '../../puzzle/move.js';
import { withDiskOn, type Position } from '../../puzzle/position.js';
import type { Rules } from '../../puzzle/rules.js';

/** Stands for a distance that is not known. */
const UNKNOWN = 2 ** 16 - 1;

/**
 * Gives the distance of a position whose neighbour is `remaining` moves from the goal, or null if
 * it is not known.
 */
type Measure = (position: Position, remaining: number) => number | null;

/** A shortest solution that a search has found. It has only the disks that were searched. */
export class Route {
  readonly rules: Rules;
  readonly from: Position;
  readonly length: number;
  readonly moves: Move[] = [];
  /** For each offset and each allowed move, the distance that the move leaves. */
  readonly #distancesAfter: Uint16Array;

  /** Each move is the first that comes closer, in the order AB, AC, …, BA, …. */
  constructor(rules: Rules, from: Position, length: number, measure: Measure) {
    this.rules = rules;
    this.from = from;
    this.length = length;
    this.#distancesAfter = new Uint16Array(length * rules.moves.length);

    const board = new Board(from, rules);
    for (let offset = 0; offset < length; offset++) {
      const remaining = length - offset;
      for (const move of board.legalMoves()) {
        const distance = measure(withDiskOn(board.position, move.disk, move.to), remaining);
        this.#distancesAfter[this.#indexOf(offset, move)] = distance ?? UNKNOWN;
        if (distance === remaining - 1) {
          this.moves[offset] ??= moveOf(move.disk, move.from, move.to);
        }
      }
      board.apply(this.moves[offset] as Move);
    }
  }

  /** The distance that a legal move leaves if it is made at this offset. Null if it is not known. */
  distanceAfter(offset: number, move: Move): number | null {
    const distance = this.#distancesAfter[this.#indexOf(offset, move)] as number;
    return distance === UNKNOWN ? null : distance;
  }

  #indexOf(offset: number, { from, to }: Move): number {
    const { moves } = this.rules;
    return offset * moves.length + moves.indexOf(from + to);
  }
}

import { Board } from '../../puzzle/board.js';
import { moveOf, type Move } from '../../puzzle/move.js';
import { withDiskOn, type Position } from '../../puzzle/position.js';
import type { Rules } from '../../puzzle/rules.js';

/** Stands for a distance that is not known. */
const UNKNOWN = 2 ** 16 - 1;

/**
 * A shortest solution that a search has found. It has only the disks that were searched, and it
 * outlives the search. It is built by calling `extend` until `remaining` is 0.
 */
export class Route {
  readonly rules: Rules;
  readonly from: Position;
  readonly length: number;
  readonly moves: Move[] = [];
  /** For each offset and each allowed move, the distance that the move leaves. */
  readonly #distancesAfter: Uint16Array;
  readonly #board: Board;

  constructor(rules: Rules, from: Position, length: number) {
    this.rules = rules;
    this.from = from;
    this.length = length;
    this.#distancesAfter = new Uint16Array(length * rules.moves.length);
    this.#board = new Board(from, rules);
  }

  get remaining(): number {
    return this.length - this.moves.length;
  }

  /** The positions that are one move from the route's current end. */
  nextPositions(): Position[] {
    const { position } = this.#board;
    return this.#board.legalMoves().map(({ disk, to }) => withDiskOn(position, disk, to));
  }

  /**
   * Adds the first move that comes closer, in the order AB, AC, …, BA, ….
   * @param distances Those of `nextPositions`, in the same order.
   */
  extend(distances: readonly (number | null)[]): void {
    const legalMoves = this.#board.legalMoves();
    for (const [index, move] of legalMoves.entries()) {
      this.#distancesAfter[this.#indexOf(this.moves.length, move)] = distances[index] ?? UNKNOWN;
    }
    const { disk, from, to } = legalMoves[distances.indexOf(this.remaining - 1)] as Move;
    const move = moveOf(disk, from, to);
    this.moves.push(move);
    this.#board.apply(move);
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

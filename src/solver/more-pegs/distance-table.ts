import { pegIndex, type AnyPeg } from '../../puzzle/peg.js';
import { pegOf, type Position } from '../../puzzle/position.js';

const UNSEEN = 255;

/** About a millisecond's work. */
const POSITIONS_PER_STEP = 2048;

/**
 * The distance of every position from a tower, a byte each, by breadth-first search.
 * A position's index has one digit per disk, in the base of the pegs, with disk 1 as the lowest.
 * The goal peg is always digit 0, so one table serves every goal, and disks at home add nothing.
 */
export class DistanceTable {
  readonly #pegs: number;
  readonly #disks: number;
  #distances: Uint8Array | undefined;
  readonly #search = this.#fill();

  constructor(pegs: number, disks: number) {
    this.#pegs = pegs;
    this.#disks = disks;
  }

  /** The steps that are left of building it. Everyone who waits advances the same search. */
  get remainingWork(): Iterator<void> | undefined {
    return this.#distances ? undefined : this.#search;
  }

  /** Larger disks than the table has must be on the goal peg. */
  distance(position: Position, goal: AnyPeg): number {
    while (!this.#distances) this.#search.next();
    let index = 0;
    for (let disk = Math.min(this.#disks, position.length); disk >= 1; disk--) {
      const digit = pegIndex(pegOf(position, disk)) - pegIndex(goal);
      index = index * this.#pegs + ((digit + this.#pegs) % this.#pegs);
    }
    return this.#distances[index] as number;
  }

  *#fill(): Generator<void> {
    const size = this.#pegs ** this.#disks;
    const distances = new Uint8Array(size).fill(UNSEEN, 1);
    const queue = new Int32Array(size);
    const tops = new Int32Array(this.#pegs);
    let queued = 1;

    for (let next = 0; next < size; next++) {
      const index = queue[next] as number;
      this.#findTops(index, tops, size);
      for (let from = 0; from < tops.length; from++) {
        const top = tops[from] as number;
        for (let to = 0; to < tops.length; to++) {
          const neighbour = index + (to - from) * top;
          if (top >= (tops[to] as number) || distances[neighbour] !== UNSEEN) continue;
          distances[neighbour] = (distances[index] as number) + 1;
          queue[queued++] = neighbour;
        }
      }
      if (next % POSITIONS_PER_STEP === 0) yield;
    }
    this.#distances = distances;
  }

  /** Sets each peg's entry to the place value of its top disk, or to `size` if it is empty. */
  #findTops(index: number, tops: Int32Array, size: number): void {
    const pegs = this.#pegs;
    for (let peg = 0; peg < pegs; peg++) tops[peg] = size;
    for (let value = 1, rest = index; value < size; value *= pegs, rest = (rest / pegs) | 0) {
      if (tops[rest % pegs] === size) tops[rest % pegs] = value;
    }
  }
}

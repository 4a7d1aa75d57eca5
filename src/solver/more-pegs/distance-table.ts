import { pegIndex, type Peg } from '../../puzzle/peg.js';
import { pegOf, type Position } from '../../puzzle/position.js';
import type { Rules } from '../../puzzle/rules.js';

const UNSEEN = 2 ** 16 - 1;

/** About a millisecond's work. */
const POSITIONS_PER_STEP = 2048;

/**
 * The distance of every position from a goal, by breadth-first search.
 * A position's index has one digit per disk, in the base of the pegs, with disk 1 as the lowest.
 */
export class DistanceTable {
  readonly #pegs: number;
  readonly #disks: number;
  readonly #search: Iterator<void>;
  #distances: Uint16Array | undefined;

  constructor(rules: Rules, goal: Position) {
    this.#pegs = rules.pegs.length;
    this.#disks = goal.length;
    this.#search = this.#fill(rules, this.#indexOf(goal, 'A'));
  }

  /** The steps that are left of building it. Everyone who waits advances the same search. */
  get remainingWork(): Iterator<void> | undefined {
    return this.#distances ? undefined : this.#search;
  }

  /**
   * Larger disks than the table has are passed over, and those that the position lacks stand on A.
   * The pegs are renamed in a circle, so that `first` is A.
   */
  distance(position: Position, first: Peg): number {
    while (!this.#distances) this.#search.next();
    return this.#distances[this.#indexOf(position, first)] as number;
  }

  #indexOf(position: Position, first: Peg): number {
    let index = 0;
    for (let disk = Math.min(this.#disks, position.length); disk >= 1; disk--) {
      const digit = pegIndex(pegOf(position, disk)) - pegIndex(first);
      index = index * this.#pegs + ((digit + this.#pegs) % this.#pegs);
    }
    return index;
  }

  /** It searches from the goal, so it takes each allowed move backwards. */
  *#fill({ moves }: Rules, goal: number): Generator<void> {
    const steps = moves.map((move) => ({
      from: pegIndex(move[1] as Peg),
      to: pegIndex(move[0] as Peg),
    }));
    const size = this.#pegs ** this.#disks;
    const distances = new Uint16Array(size).fill(UNSEEN);
    const queue = new Int32Array(size);
    const tops = new Int32Array(this.#pegs);
    distances[goal] = 0;
    queue[0] = goal;
    let queued = 1;

    for (let next = 0; next < size; next++) {
      const index = queue[next] as number;
      this.#findTops(index, tops, size);
      for (let step = 0; step < steps.length; step++) {
        const { from, to } = steps[step] as (typeof steps)[number];
        const top = tops[from] as number;
        const neighbour = index + (to - from) * top;
        if (top >= (tops[to] as number) || distances[neighbour] !== UNSEEN) continue;
        distances[neighbour] = (distances[index] as number) + 1;
        queue[queued++] = neighbour;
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

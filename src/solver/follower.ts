import type { Move } from '../puzzle/move.js';
import type { Position } from '../puzzle/position.js';
import type { Solution } from './solution.js';

/** The look-ahead doubles up to this, so that a short list costs little and a long one few seeks. */
const MOST_LOOKAHEAD = 4096;
const FIRST_LOOKAHEAD = 16;

/** A player's place on a solution. */
export class Follower {
  readonly #solution: Solution;
  #offset = 0;
  #upcoming: Move[] = [];
  #next = 0;

  constructor(solution: Solution) {
    this.#solution = solution;
  }

  get position(): Position {
    return this.#solution.positionAt(BigInt(this.#offset));
  }

  get remaining(): bigint {
    return this.#solution.totalMoves - BigInt(this.#offset);
  }

  /** The solution's next move. Undefined at its end. */
  get expected(): Move | undefined {
    if (this.#next === this.#upcoming.length) this.#lookAhead();
    return this.#upcoming[this.#next];
  }

  /** Moves on if a legal move is the solution's next one, and says whether it was. */
  advance({ from, to }: Move): boolean {
    const { expected } = this;
    if (expected?.from !== from || expected.to !== to) return false;
    this.#next++;
    this.#offset++;
    return true;
  }

  #lookAhead(): void {
    const count = Math.min(FIRST_LOOKAHEAD + this.#offset, MOST_LOOKAHEAD);
    this.#upcoming = this.#solution.batch(BigInt(this.#offset), count);
    this.#next = 0;
  }
}

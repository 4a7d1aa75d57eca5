import type { Move } from '../puzzle/move.js';
import type { Position } from '../puzzle/position.js';
import type { Solution } from './solution.js';

/**
 * The look-ahead grows up to this many moves, so that a short list costs little and a long one
 * needs few seeks.
 */
const MAX_LOOKAHEAD = 4096;
const FIRST_LOOKAHEAD = 16;

/** Tracks a player's progress along a solution. */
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

  /** Advances if this legal move is the solution's next one, and returns whether it was. */
  advance({ from, to }: Move): boolean {
    const { expected } = this;
    if (expected?.from !== from || expected.to !== to) return false;
    this.#next++;
    this.#offset++;
    return true;
  }

  #lookAhead(): void {
    const count = Math.min(FIRST_LOOKAHEAD + this.#offset, MAX_LOOKAHEAD);
    this.#upcoming = this.#solution.batch(BigInt(this.#offset), count);
    this.#next = 0;
  }
}

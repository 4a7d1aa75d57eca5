import type { Move } from '../puzzle/move.js';
import type { Position } from '../puzzle/position.js';

/** Tracks the offset and the position after the moves that a stream has delivered. */
export class Progress {
  /** The peg of each disk, largest disk first. It is unknown until the first `state` arrives. */
  #pegs: string[] | undefined;
  #stateOffset: bigint;
  #movesSinceState = 0;

  constructor(offset: bigint) {
    this.#stateOffset = offset;
  }

  get offset(): bigint {
    return this.#stateOffset + BigInt(this.#movesSinceState);
  }

  get position(): Position | undefined {
    return this.#pegs?.join('');
  }

  reset(state: { offset: bigint; position: Position }): void {
    this.#pegs = state.position.split('');
    this.#stateOffset = state.offset;
    this.#movesSinceState = 0;
  }

  advance({ disk, to }: Move): void {
    if (this.#pegs) this.#pegs[this.#pegs.length - disk] = to;
    this.#movesSinceState++;
  }
}

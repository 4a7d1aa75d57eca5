import type { Attempt } from '../puzzle/board.js';
import type { Move } from '../puzzle/move.js';
import type { Position } from '../puzzle/position.js';
import { movesOf } from './call-tree.js';
import type { Path } from './family.js';

/** The look-ahead doubles up to this, so that a short list costs little and a long one few seeks. */
const MOST_LOOKAHEAD = 4096;
const FIRST_LOOKAHEAD = 16;

/** A player's place on a solution. */
export class Follower {
  readonly #path: Path;
  #offset = 0;
  #upcoming: Move[] = [];
  #next = 0;

  constructor(path: Path) {
    this.#path = path;
  }

  get position(): Position {
    return this.#path.positionAt(BigInt(this.#offset));
  }

  /** The solution's next move. Undefined at its end. */
  get expected(): Move | undefined {
    if (this.#next === this.#upcoming.length) this.#lookAhead();
    return this.#upcoming[this.#next];
  }

  /** Moves on if the attempt is the solution's next move, and says whether it was. */
  advance({ disk, from, to }: Attempt): boolean {
    const { expected } = this;
    if (expected?.from !== from || expected.to !== to) return false;
    if (disk !== undefined && disk !== expected.disk) return false;
    this.#next++;
    this.#offset++;
    return true;
  }

  #lookAhead(): void {
    const path = this.#path;
    const offset = BigInt(this.#offset);
    const count = Math.min(FIRST_LOOKAHEAD + this.#offset, MOST_LOOKAHEAD);
    this.#upcoming = path.pieces ? movesOf(path.pieces(offset, count)) : path.moves(offset, count);
    this.#next = 0;
  }
}

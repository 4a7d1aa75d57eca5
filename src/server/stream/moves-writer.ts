import { encodeMoves, joinSmall, plainText } from '../../notation/encode.js';
import type { Move } from '../../puzzle/move.js';
import type { Solution } from '../../solver/solution.js';

/** A long message is a list of buffers, some of which are shared with the cache. */
export type MovesMessage = string | Buffer[];

/** Up to this many moves are encoded directly, which costs less than using the cache. */
const UNCACHED_MOVES = 32;

/** Writes a stream's `moves` messages. */
export class MovesWriter {
  readonly #solution: Solution;
  readonly #explains: boolean;
  /**
   * The next few moves, computed together, because seeking in a solution costs more than sending a
   * move.
   */
  #nearMoves: Move[] = [];
  #nearOffset = 0n;

  constructor(solution: Solution, explains: boolean) {
    this.#solution = solution;
    this.#explains = explains;
  }

  write(offset: bigint, count: number): MovesMessage {
    const opening = `{"type":"moves","offset":"${offset}","moves":[`;
    const closing = this.#explains
      ? `],"explanation":${JSON.stringify(this.#solution.explain(offset + BigInt(count - 1)))}}`
      : ']}';
    if (count <= UNCACHED_MOVES) {
      return opening + plainText(this.#few(offset, count), 'json') + closing;
    }
    const moves = encodeMoves(this.#solution, 'json', offset, count);
    return joinSmall([Buffer.from(opening), ...moves, Buffer.from(closing)]);
  }

  #few(offset: bigint, count: number): Move[] {
    const start = Number(offset - this.#nearOffset);
    if (start >= 0 && start + count <= this.#nearMoves.length) {
      return this.#nearMoves.slice(start, start + count);
    }
    this.#nearMoves = this.#solution.moves(offset, UNCACHED_MOVES);
    this.#nearOffset = offset;
    return this.#nearMoves.slice(0, count);
  }
}

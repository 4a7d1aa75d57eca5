import type { Explanation, HanoiClient, Move, PuzzleOptions } from '../../client/index.js';
import { delay } from './timing.js';

export interface NumberedMove extends Move {
  /** From 1: the offset once the move is made. */
  readonly number: bigint;
}

export interface ExplainedMove {
  readonly move: NumberedMove;
  readonly explanation: Explanation;
}

const RECENT_MOVES = 6;
const RETRY_MS = 1000;

/** The last few of `moves`, of which the first is at `offset`. */
export function lastMoves(moves: readonly Move[], offset: bigint): NumberedMove[] {
  const skipped = Math.max(0, moves.length - RECENT_MOVES);
  return moves
    .slice(skipped)
    .map((move, index) => ({ ...move, number: offset + BigInt(skipped + index + 1) }));
}

/** The recent moves and one explained move. Each carries its number, so none can be mistaken. */
export class Commentary {
  recent: NumberedMove[] = [];
  explained: ExplainedMove | null = null;

  readonly #client: HanoiClient;
  readonly #solution: PuzzleOptions;
  readonly #onChange: () => void;
  #wanted: bigint | null = null;
  #isFetching = false;

  constructor(client: HanoiClient, solution: PuzzleOptions, onChange: () => void) {
    this.#client = client;
    this.#solution = solution;
    this.#onChange = onChange;
  }

  /** Follows a stream, which explains the last move of each message. */
  follow(moves: readonly Move[], offset: bigint, explanation?: Explanation): void {
    const earlier = this.recent.at(-1)?.number === offset ? this.recent : [];
    this.recent = [...earlier, ...lastMoves(moves, offset)].slice(-RECENT_MOVES);
    const move = this.recent.at(-1);
    if (move && explanation) this.explained = { move, explanation };
    this.stop();
  }

  /** Asks for the moves before `offset` and the reason for the next, one question at a time. */
  async lookAround(offset: bigint): Promise<void> {
    this.#wanted = offset;
    if (this.#isFetching) return;
    this.#isFetching = true;
    while (this.#wanted !== null) {
      await this.#fetch(this.#wanted).catch(() => delay(RETRY_MS));
    }
    this.#isFetching = false;
  }

  /** Drops any question that is still open. */
  stop(): void {
    this.#wanted = null;
  }

  async #fetch(offset: bigint): Promise<void> {
    const first = offset > RECENT_MOVES ? offset - BigInt(RECENT_MOVES) : 0n;
    const [page, { move, explanation }] = await Promise.all([
      this.#client.page({ ...this.#solution, offset: first, limit: RECENT_MOVES }),
      this.#client.explain({ ...this.#solution, offset }),
    ]);
    if (this.#wanted === null) return;
    if (this.#wanted === offset) this.stop();
    this.recent = lastMoves(page.moves.slice(0, Number(offset - first)), first);
    this.explained = move && explanation && { move: { ...move, number: offset + 1n }, explanation };
    this.#onChange();
  }
}

import type { HanoiClient } from '../client/index.js';
import type { CallInput } from '../client/options.js';
import type { Move } from '../puzzle/move.js';
import type { Explanation } from '../solver/explanation.js';
import { lastMoves, RECENT_MOVES, type NumberedMove } from './recent.js';
import { Alarm, PATIENCE_MS } from './timing.js';

export interface ExplainedMove {
  readonly move: NumberedMove;
  readonly explanation: Explanation;
}

interface Question {
  readonly offset: bigint;
  /** The offset of the move to explain. */
  readonly subject: bigint;
}

const RETRY_MS = 1000;

/** A request that hangs is given up after this long, and made again. */
const TIMEOUT_MS = 8000;

/** The recent moves and one explained move. It gives them only for the offset where they hold. */
export class Commentary {
  /** Set while the service fails to answer, or is slow to. */
  isOverdue = false;

  readonly #client: HanoiClient;
  readonly #solution: CallInput;
  readonly #onChange: () => void;
  readonly #patience = new Alarm();
  readonly #retry = new Alarm();
  #recent: NumberedMove[] = [];
  #explained: ExplainedMove | null = null;
  #question: Question | null = null;
  #request: AbortController | null = null;

  constructor(client: HanoiClient, solution: CallInput, onChange: () => void) {
    this.#client = client;
    this.#solution = solution;
    this.#onChange = onChange;
  }

  recentAt(offset: bigint): NumberedMove[] {
    const earlier = this.#recent.filter(({ number }) => number <= offset);
    return earlier.at(-1)?.number === offset ? earlier : [];
  }

  /** The move that led to `offset`, or the one that follows it. */
  explainedAt(offset: bigint): ExplainedMove | null {
    const number = this.#explained?.move.number;
    return number === offset || number === offset + 1n ? this.#explained : null;
  }

  /** Follows a stream, which explains the last move of each message. */
  follow(moves: readonly Move[], offset: bigint, explanation?: Explanation): void {
    this.#recent = [...this.recentAt(offset), ...lastMoves(moves, offset)].slice(-RECENT_MOVES);
    const move = this.#recent.at(-1);
    if (move && explanation) this.#explained = { move, explanation };
    this.#stopAsking();
  }

  /** Asks for the moves before `offset`, and the reason for the next or, at the end, the last. */
  fetchFor(offset: bigint, totalMoves: bigint): void {
    if (totalMoves === 0n) return;
    this.#question = { offset, subject: offset < totalMoves ? offset : offset - 1n };
    if (!this.#patience.isSet) this.#patience.set(PATIENCE_MS, () => this.#reportOverdue());
    void this.#ask();
  }

  close(): void {
    this.#stopAsking();
    this.#request?.abort();
  }

  #stopAsking(): void {
    this.#question = null;
    this.isOverdue = false;
    this.#patience.clear();
    this.#retry.clear();
  }

  #reportOverdue(): void {
    this.isOverdue = true;
    this.#onChange();
  }

  /** One question at a time, so that scrubbing asks no faster than the service answers. */
  async #ask(): Promise<void> {
    const question = this.#question;
    if (!question || this.#request) return;
    const request = (this.#request = new AbortController());
    const timeout = setTimeout(() => request.abort(), TIMEOUT_MS);
    const answer = await this.#fetch(question, request.signal).catch(() => null);
    clearTimeout(timeout);
    this.#request = null;

    if (this.#question?.offset !== question.offset) return this.#ask();
    if (!answer) {
      this.#retry.set(RETRY_MS, () => void this.#ask());
      return this.#reportOverdue();
    }
    [this.#recent, this.#explained] = answer;
    this.#stopAsking();
    this.#onChange();
  }

  async #fetch(
    { offset, subject }: Question,
    signal: AbortSignal,
  ): Promise<[NumberedMove[], ExplainedMove | null]> {
    const first = offset > RECENT_MOVES ? offset - BigInt(RECENT_MOVES) : 0n;
    const [page, { move, explanation }] = await Promise.all([
      this.#client.page({ ...this.#solution, offset: first, limit: RECENT_MOVES, signal }),
      this.#client.explain({ ...this.#solution, offset: subject, signal }),
    ]);
    return [
      lastMoves(page.moves.slice(0, Number(offset - first)), first),
      move && explanation && { move: { ...move, number: subject + 1n }, explanation },
    ];
  }
}

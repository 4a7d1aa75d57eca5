import type {
  ExplainReply,
  HintReply,
  PageReply,
  PositionReply,
  RandomReply,
  SolutionReply,
  SummaryReply,
  VerifyReply,
} from '../protocol/replies.js';
import type { Attempt } from '../puzzle/board.js';
import type { Move } from '../puzzle/move.js';
import type { Placement } from '../puzzle/placement.js';
import { errorOf } from './error.js';
import { MoveStream, type StreamOptions } from './stream.js';
import { decode, routeUrl, type Decoded, type PuzzleOptions } from './wire.js';

interface OffsetOptions extends PuzzleOptions {
  readonly offset?: bigint;
}

interface PageOptions extends OffsetOptions {
  /** The most moves on one page. */
  readonly limit?: number;
}

interface RandomOptions extends Omit<PuzzleOptions, 'from'> {
  readonly seed?: number;
  readonly distance?: bigint;
}

interface HintOptions extends PuzzleOptions {
  readonly position: Placement;
}

interface VerifyOptions extends PuzzleOptions {
  /** Text in any notation, a file of it, or the moves themselves. */
  readonly moves: string | Blob | readonly Attempt[];
  /** The number of peg A, where pegs are written as numbers. */
  readonly firstPeg?: 0 | 1;
  /** Grade the last list within a whole answer. */
  readonly extract?: boolean;
}

/** One call for each route. A refusal is thrown as a `HanoiError`. */
export class HanoiClient {
  readonly #base: URL;

  /** @param url Where the service is, such as `http://localhost:3000`. */
  constructor(url: string | URL) {
    const base = URL.canParse(url) ? new URL(url) : null;
    if (!base || !/^https?:$/.test(base.protocol)) {
      throw new TypeError(
        `The service's URL must start with http:// or https://; got "${String(url)}".`,
      );
    }
    if (!base.pathname.endsWith('/')) base.pathname += '/';
    this.#base = base;
  }

  summary(options: PuzzleOptions): Promise<Decoded<SummaryReply>> {
    return this.#call<SummaryReply>('summary', options);
  }

  /** The whole list, in memory. For a long one, use `moves`. */
  solution(options: PuzzleOptions): Promise<Decoded<SolutionReply>> {
    return this.#call<SolutionReply>('solution', options);
  }

  page(options: PageOptions): Promise<Decoded<PageReply>> {
    return this.#call<PageReply>('moves', options);
  }

  /** Every move from `offset` to the end, fetched a page at a time as they are consumed. */
  async *moves(options: PageOptions): AsyncGenerator<Move, void> {
    for (let offset: bigint | null = options.offset ?? 0n; offset !== null;) {
      const page: Decoded<PageReply> = await this.page({ ...options, offset });
      for (const move of page.moves) {
        options.signal?.throwIfAborted();
        yield move;
      }
      offset = page.nextOffset;
    }
  }

  position(options: OffsetOptions): Promise<Decoded<PositionReply>> {
    return this.#call<PositionReply>('position', options);
  }

  explain(options: OffsetOptions): Promise<Decoded<ExplainReply>> {
    return this.#call<ExplainReply>('explain', options);
  }

  random(options: RandomOptions): Promise<Decoded<RandomReply>> {
    return this.#call<RandomReply>('random', options);
  }

  hint(options: HintOptions): Promise<Decoded<HintReply>> {
    return this.#call<HintReply>('hint', options);
  }

  /** An illegal or unfinished solution is a verdict; an unreadable one is an error. */
  verify({ moves, ...options }: VerifyOptions): Promise<Decoded<VerifyReply>> {
    const body = typeof moves === 'string' || moves instanceof Blob ? moves : JSON.stringify(moves);
    return this.#call<VerifyReply>('verify', options, { method: 'POST', body });
  }

  /** A live stream. It connects when it is first iterated. */
  stream(options: StreamOptions): MoveStream {
    return new MoveStream(this.#base, options);
  }

  async #call<Reply extends object>(
    route: string,
    { signal, ...parameters }: PuzzleOptions,
    init?: RequestInit,
  ): Promise<Decoded<Reply>> {
    const response = await fetch(routeUrl(this.#base, route, parameters), { ...init, signal });
    if (!response.ok) throw await errorOf(response);
    return decode((await response.json()) as Reply);
  }
}

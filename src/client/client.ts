import type { Attempt } from '../puzzle/board.js';
import type { Move } from '../puzzle/move.js';
import type { Placement } from '../puzzle/placement.js';
import { errorOf } from './error.js';
import type {
  ExplainReply,
  HintReply,
  PageReply,
  PositionReply,
  RandomReply,
  SolutionReply,
  SummaryReply,
  VerifyReply,
} from './replies.js';
import { MoveStream, type StreamOptions } from './stream.js';
import { decode, routeUrl, type PuzzleOptions } from './wire.js';

interface OffsetOptions extends PuzzleOptions {
  readonly offset?: bigint | number;
}

interface PageOptions extends OffsetOptions {
  /** The most moves on one page. */
  readonly limit?: number;
}

interface RandomOptions extends Omit<PuzzleOptions, 'from'> {
  readonly seed?: number;
  readonly distance?: bigint | number;
}

interface HintOptions extends PuzzleOptions {
  readonly position: Placement;
}

/** A move as an object, or as a row such as `[1, 0, 2]` or `['A', 'C']`. */
type WrittenMove = Attempt | readonly (number | string)[];

interface VerifyOptions extends PuzzleOptions {
  /** Text in any notation, its bytes, or the moves themselves. */
  readonly moves: string | Blob | Uint8Array | Iterable<WrittenMove>;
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

  summary(options: PuzzleOptions): Promise<SummaryReply> {
    return this.#call('summary', options);
  }

  /** The whole list, in memory. For a long one, use `moves`. */
  solution(options: PuzzleOptions): Promise<SolutionReply> {
    return this.#call('solution', options);
  }

  page(options: PageOptions): Promise<PageReply> {
    return this.#call('moves', options);
  }

  /** Every move from `offset` to the end, fetched a page at a time as they are consumed. */
  async *moves(options: PageOptions): AsyncGenerator<Move, void> {
    for (let offset: bigint | number | null = options.offset ?? 0n; offset !== null;) {
      const page: PageReply = await this.page({ ...options, offset });
      for (const move of page.moves) {
        options.signal?.throwIfAborted();
        yield move;
      }
      offset = page.nextOffset;
    }
  }

  position(options: OffsetOptions): Promise<PositionReply> {
    return this.#call('position', options);
  }

  explain(options: OffsetOptions): Promise<ExplainReply> {
    return this.#call('explain', options);
  }

  random(options: RandomOptions): Promise<RandomReply> {
    return this.#call('random', options);
  }

  hint(options: HintOptions): Promise<HintReply> {
    return this.#call('hint', options);
  }

  /** An illegal or unfinished solution is a verdict; an unreadable one is an error. */
  async verify({ moves, ...options }: VerifyOptions): Promise<VerifyReply> {
    return this.#call('verify', options, { method: 'POST', body: bodyOf(moves) });
  }

  /** A live stream. It connects when it is first iterated. */
  stream(options: StreamOptions): MoveStream {
    return new MoveStream(this.#base, options);
  }

  async #call<Reply>(
    route: string,
    { signal, ...parameters }: PuzzleOptions,
    init?: RequestInit,
  ): Promise<Reply> {
    const response = await fetch(routeUrl(this.#base, route, parameters), { ...init, signal });
    if (!response.ok) throw await errorOf(response);
    return decode((await response.json()) as object) as Reply;
  }
}

function bodyOf(moves: VerifyOptions['moves']): BodyInit {
  if (typeof moves === 'string' || moves instanceof Blob) return moves;
  // A copy, because `fetch` takes no view of shared memory.
  if (moves instanceof Uint8Array) return new Uint8Array(moves);
  return JSON.stringify([...moves]);
}

import type { Count } from '../puzzle/count.js';
import type { AnyMove, Move } from '../puzzle/move.js';
import type { AnyPeg, Peg } from '../puzzle/peg.js';
import type { Placement } from '../puzzle/placement.js';
import type { IfVariant } from '../puzzle/rules.js';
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
import { Retries, type RetryOptions } from './retries.js';
import { locateService, type ClientOptions, type Service } from './service.js';
import { MoveStream, type AnyStreamOptions, type StreamOptions } from './stream.js';
import { decode, routeUrl, toQuery, type AnyPuzzleOptions, type PuzzleOptions } from './wire.js';
import { isBlob, isBytes, movesText, type ListOptions, type WrittenMove } from './move-list.js';

interface OffsetOptions {
  readonly offset?: Count;
}

interface PageOptions extends OffsetOptions {
  /** The most moves on one page. */
  readonly limit?: number;
}

type MovesOptions = PageOptions & RetryOptions;

interface RandomOptions {
  readonly seed?: number;
  readonly distance?: Count;
}

interface HintOptions<P extends AnyPeg = Peg> {
  readonly position: Placement<P>;
}

interface VerifyOptions extends ListOptions {
  /** Text in any notation, its bytes, or the moves themselves. */
  readonly moves: string | Blob | Uint8Array | Iterable<WrittenMove>;
}

/**
 * One call for each route. A refusal is thrown as a `HanoiError`.
 * Each has two signatures: with `pegs` or `rules` its reply has the wider types of the variants.
 */
export class HanoiClient {
  readonly #service: Service;

  /** @param url Where the service is, such as `http://localhost:3000`. */
  constructor(url: string | URL, options: ClientOptions = {}) {
    this.#service = locateService(url, options);
  }

  summary<Options extends AnyPuzzleOptions>(
    options: IfVariant<Options>,
  ): Promise<SummaryReply<AnyPeg>>;
  summary(options: PuzzleOptions): Promise<SummaryReply>;
  summary(options: AnyPuzzleOptions): Promise<SummaryReply<AnyPeg>> {
    return this.#call('summary', options);
  }

  /** The whole list, in memory. For a long one, use `moves`. */
  solution<Options extends AnyPuzzleOptions>(
    options: IfVariant<Options>,
  ): Promise<SolutionReply<AnyPeg>>;
  solution(options: PuzzleOptions): Promise<SolutionReply>;
  solution(options: AnyPuzzleOptions): Promise<SolutionReply<AnyPeg>> {
    return this.#call('solution', options);
  }

  page<Options extends AnyPuzzleOptions & PageOptions>(
    options: IfVariant<Options>,
  ): Promise<PageReply<AnyPeg>>;
  page(options: PuzzleOptions & PageOptions): Promise<PageReply>;
  page(options: AnyPuzzleOptions & PageOptions): Promise<PageReply<AnyPeg>> {
    return this.#call('moves', options);
  }

  /** Every move from `offset` to the end, fetched a page at a time as they are consumed. */
  moves<Options extends AnyPuzzleOptions & MovesOptions>(
    options: IfVariant<Options>,
  ): AsyncGenerator<AnyMove, void>;
  moves(options: PuzzleOptions & MovesOptions): AsyncGenerator<Move, void>;
  moves(options: AnyPuzzleOptions & MovesOptions): AsyncGenerator<AnyMove, void> {
    // Written out now, because the caller's stacks may change as the moves are made.
    const { signal, retries, ...parameters } = options;
    return this.#movesOf(toQuery(parameters), new Retries(retries), signal);
  }

  position<Options extends AnyPuzzleOptions & OffsetOptions>(
    options: IfVariant<Options>,
  ): Promise<PositionReply<AnyPeg>>;
  position(options: PuzzleOptions & OffsetOptions): Promise<PositionReply>;
  position(options: AnyPuzzleOptions & OffsetOptions): Promise<PositionReply<AnyPeg>> {
    return this.#call('position', options);
  }

  explain<Options extends AnyPuzzleOptions & OffsetOptions>(
    options: IfVariant<Options>,
  ): Promise<ExplainReply<AnyPeg>>;
  explain(options: PuzzleOptions & OffsetOptions): Promise<ExplainReply>;
  explain(options: AnyPuzzleOptions & OffsetOptions): Promise<ExplainReply<AnyPeg>> {
    return this.#call('explain', options);
  }

  random<Options extends Omit<AnyPuzzleOptions, 'from'> & RandomOptions>(
    options: IfVariant<Options>,
  ): Promise<RandomReply<AnyPeg>>;
  random(options: Omit<PuzzleOptions, 'from'> & RandomOptions): Promise<RandomReply>;
  random(options: Omit<AnyPuzzleOptions, 'from'> & RandomOptions): Promise<RandomReply<AnyPeg>> {
    return this.#call('random', options);
  }

  hint<Options extends AnyPuzzleOptions & HintOptions<AnyPeg>>(
    options: IfVariant<Options>,
  ): Promise<HintReply<AnyPeg>>;
  hint(options: PuzzleOptions & HintOptions): Promise<HintReply>;
  hint(options: AnyPuzzleOptions & HintOptions<AnyPeg>): Promise<HintReply<AnyPeg>> {
    return this.#call('hint', options);
  }

  /** An illegal or unfinished solution is a verdict; an unreadable one is an error. */
  verify<Options extends AnyPuzzleOptions & VerifyOptions>(
    options: IfVariant<Options>,
  ): Promise<VerifyReply<AnyPeg>>;
  verify(options: PuzzleOptions & VerifyOptions): Promise<VerifyReply>;
  async verify({
    moves,
    ...options
  }: AnyPuzzleOptions & VerifyOptions): Promise<VerifyReply<AnyPeg>> {
    return this.#call('verify', options, { method: 'POST', body: bodyOf(moves) });
  }

  /** A live stream. It connects when it is first iterated. */
  stream<Options extends AnyStreamOptions>(options: IfVariant<Options>): MoveStream<AnyPeg>;
  stream(options: StreamOptions): MoveStream;
  stream(options: AnyStreamOptions): MoveStream | MoveStream<AnyPeg> {
    return new MoveStream(this.#service, options);
  }

  async *#movesOf(
    query: Record<string, string>,
    retries: Retries,
    signal?: AbortSignal,
  ): AsyncGenerator<AnyMove, void> {
    for (let offset: Count | null = query.offset ?? 0n; offset !== null;) {
      const options = { ...query, offset, signal };
      const page: PageReply = await retries.keepTrying(() => this.page(options), signal);
      for (const move of page.moves) {
        signal?.throwIfAborted();
        yield move;
      }
      offset = page.nextOffset;
    }
  }

  async #call<Reply>(
    route: string,
    { signal, ...parameters }: AnyPuzzleOptions,
    init?: RequestInit,
  ): Promise<Reply> {
    const { base, headers } = this.#service;
    const response = await fetch(routeUrl(base, route, parameters), { ...init, headers, signal });
    if (!response.ok) throw await errorOf(response);
    return decode((await response.json()) as object) as Reply;
  }
}

function bodyOf(moves: VerifyOptions['moves']): BodyInit {
  if (isBlob(moves)) return moves;
  // A copy, because `fetch` takes no view of shared memory.
  if (isBytes(moves)) return new Uint8Array(moves);
  return movesText(moves);
}

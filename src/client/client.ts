import { DEFAULT_PAGE_MOVES, MAX_PAGE_MOVES } from '../protocol/limits.js';
import { decode, routeUrl, toQuery, type Query } from '../protocol/wire.js';
import type { Count } from '../puzzle/count.js';
import { answerIn } from '../grading/input/answer.js';
import { readReply } from './error.js';
import { isBlob, isBytes } from '../grading/input/move-list.js';
import type * as In from './options.js';
import { snapshotOf } from './options.js';
import type * as Out from './public-types.js';
import type { Only, PegsOf } from './public-types.js';
import { Retries } from './retries.js';
import { locateService, type ClientOptions, type Service } from './service.js';
import { LiveStream } from './stream.js';
import { verifyAnswer } from './verify-answer.js';

/** The first page is small so that the first move comes soon. Larger pages cost less for each move. */
const PAGE_GROWTH = 4;

/**
 * A client with one method for each route. An error from the service is thrown as a `HanoiError`.
 * With `pegs` or `rules`, a reply has the wider types of the variants.
 */
export class HanoiClient {
  readonly #service: Service;

  /** @param url Where the service is, such as `http://localhost:3000`. */
  constructor(url: string | URL, options: ClientOptions = {}) {
    this.#service = locateService(url, options);
  }

  summary<O extends In.CallInput>(
    options: Only<O, In.CallInput>,
  ): Promise<Out.SummaryReply<PegsOf<O>>> {
    return this.#call('summary', options);
  }

  /** The whole list, in memory. For a long one, use `moves`. */
  solution<O extends In.CallInput>(
    options: Only<O, In.CallInput>,
  ): Promise<Out.SolutionReply<PegsOf<O>>> {
    return this.#call('solution', options);
  }

  page<O extends In.PageInput>(options: Only<O, In.PageInput>): Promise<Out.PageReply<PegsOf<O>>> {
    return this.#call('moves', options);
  }

  /** Every move from `offset` to the end, fetched a page at a time as they are consumed. */
  moves<O extends In.MovesInput>(
    options: Only<O, In.MovesInput>,
  ): AsyncGenerator<Out.Move<PegsOf<O>>, void> {
    // The options are copied now, because the caller's stacks may change as the moves are made.
    const { signal, retries, ...parameters } = snapshotOf(options);
    return this.#movesOf(toQuery(parameters), new Retries(retries), signal);
  }

  position<O extends In.OffsetInput>(
    options: Only<O, In.OffsetInput>,
  ): Promise<Out.PositionReply<PegsOf<O>>> {
    return this.#call('position', options);
  }

  explain<O extends In.OffsetInput>(
    options: Only<O, In.OffsetInput>,
  ): Promise<Out.ExplainReply<PegsOf<O>>> {
    return this.#call('explain', options);
  }

  random<O extends In.DrawInput>(
    options: Only<O, In.DrawInput>,
  ): Promise<Out.RandomReply<PegsOf<O>>> {
    return this.#call('random', options);
  }

  hint<O extends In.HintInput>(options: Only<O, In.HintInput>): Promise<Out.HintReply<PegsOf<O>>> {
    return this.#call('hint', options);
  }

  /**
   * An illegal or unfinished solution resolves to a verdict. An unreadable text rejects with an
   * error.
   */
  async verify<O extends In.VerifyInput>(
    options: Only<O, In.VerifyInput>,
  ): Promise<Out.VerifyReply<PegsOf<O>>> {
    const { moves, ...parameters } = snapshotOf(options);
    const send = (body: BodyInit): Promise<Out.VerifyReply<PegsOf<O>>> =>
      this.#call('verify', parameters, { method: 'POST', body });
    if (isBlob(moves)) return send(moves);
    if (isBytes(moves)) return send(new Blob([moves as BlobPart]));
    return verifyAnswer(answerIn(moves, parameters.pattern !== undefined), send);
  }

  /** A live stream. It connects when it is first iterated. */
  stream<O extends In.StreamInput>(options: Only<O, In.StreamInput>): Out.MoveStream<PegsOf<O>> {
    return new LiveStream(this.#service, snapshotOf(options));
  }

  async *#movesOf<MoveType>(
    query: Query,
    retries: Retries,
    signal?: AbortSignal,
  ): AsyncGenerator<MoveType, void> {
    let limit = DEFAULT_PAGE_MOVES;
    for (let offset: Count | null = (query.offset as string | undefined) ?? 0n; offset !== null;) {
      const options = { limit, ...query, offset, signal };
      const page: Out.PageReply = await retries.keepTrying(
        () => this.#call('moves', options),
        signal,
      );
      for (const move of page.moves) {
        signal?.throwIfAborted();
        yield move as MoveType;
      }
      offset = page.nextOffset;
      limit = Math.min(limit * PAGE_GROWTH, MAX_PAGE_MOVES);
    }
  }

  async #call<Reply>(route: string, options: In.CallInput, init?: RequestInit): Promise<Reply> {
    const { base, headers } = this.#service;
    const { signal, ...parameters } = snapshotOf(options);
    const response = await fetch(routeUrl(base, route, parameters), { ...init, headers, signal });
    return decode(await readReply(response)) as Reply;
  }
}

import { CLOSE_CODES, HEARTBEAT_MS, type Rate } from '../protocol/limits.js';
import type { CommandInput, ServerMessage } from '../protocol/messages.js';
import { EXPECTED_RATE, isRate } from '../protocol/rate.js';
import { exact } from '../puzzle/count.js';
import type { Move } from '../puzzle/move.js';
import type { AnyPeg, Peg } from '../puzzle/peg.js';
import { quote } from '../puzzle/wording.js';
import { retryDelay, sleep } from './backoff.js';
import { Connection, loadWebSocket } from './connection.js';
import { HanoiError } from './error.js';
import type { Reply } from './replies.js';
import type { Service } from './service.js';
import { decode, routeUrl, type AnyPuzzleOptions, type PuzzleOptions } from './wire.js';

interface PlaybackOptions {
  readonly offset?: bigint | number;
  readonly rate?: Rate;
  readonly paused?: boolean;
  /** The most moves received but not consumed. Default 16,384; 1 is lock-step. */
  readonly window?: number;
  readonly explain?: boolean;
  /** The silence after which a connection counts as dead. Default 35,000: over two heartbeats. */
  readonly timeoutMs?: number;
  /** Failed connections in a row before the stream throws. Default 20: about a minute. */
  readonly retries?: number;
}

export interface StreamOptions extends PuzzleOptions, PlaybackOptions {}

export interface AnyStreamOptions extends AnyPuzzleOptions, PlaybackOptions {}

export type StreamEvent<P extends AnyPeg = Peg> =
  | Reply<Extract<ServerMessage, { type: 'state' | 'moves' | 'done' }>, P>
  | { type: 'disconnected'; retryInMs: number; error?: HanoiError };

const DEFAULTS = { window: 16_384, timeoutMs: 2 * HEARTBEAT_MS + 5000, retries: 20 };

const FINAL_CLOSE_CODES: readonly (number | undefined)[] = [
  CLOSE_CODES.refused,
  CLOSE_CODES.binaryMessage,
  CLOSE_CODES.messageTooBig,
];

/**
 * A live solution that outlasts its connections. Iterate it once, for its events or its `moves()`.
 * Moves are acknowledged when the consumer comes back for more, and none is lost or repeated.
 */
export class MoveStream<P extends AnyPeg = Peg> implements AsyncIterable<StreamEvent<P>> {
  readonly #service: Service;
  readonly #options: Pick<StreamOptions, 'signal' | 'timeoutMs' | 'retries'>;
  /** Every other option goes to the service, which refuses any that it does not know. */
  readonly #parameters: object;
  readonly #closed = new AbortController();
  #connection: Connection | undefined;
  #isStarted = false;

  // What the next connection asks for.
  #offset: bigint;
  #rate: Rate | undefined;
  #isPaused: boolean;

  /** Commands that wait for a connection. */
  #unsent: CommandInput[] = [];
  #totalMoves: bigint | undefined;
  /** The `id` of the newest seek. Until its `state` comes, all that arrives is from before it. */
  #seekId = 0;
  #isSeeking = false;
  #failures = 0;

  constructor(service: Service, { signal, timeoutMs, retries, ...parameters }: AnyStreamOptions) {
    this.#service = service;
    this.#options = { signal, timeoutMs, retries };
    this.#parameters = { ...parameters, window: parameters.window ?? DEFAULTS.window };
    this.#offset = exact('offset', parameters.offset ?? 0n);
    this.#rate = parameters.rate;
    this.#isPaused = parameters.paused ?? false;
  }

  pause(): void {
    this.#isPaused = true;
    this.#send({ type: 'pause' });
  }

  resume(): void {
    this.#isPaused = false;
    this.#send({ type: 'resume' });
  }

  /** Pauses, and asks for one move. */
  step(): void {
    this.#isPaused = true;
    this.#send({ type: 'step' });
  }

  /** From this call on, the consumer sees nothing from before the jump. */
  seek(target: bigint | number): void {
    const offset = exact('offset', target);
    if (offset < 0n || offset > (this.#totalMoves ?? offset)) {
      throw new RangeError(
        `offset must be from 0 to ${this.#totalMoves ?? 'the end'}; got ${offset}.`,
      );
    }
    this.#offset = offset;
    this.#isSeeking = true;
    this.#send({ type: 'seek', offset: String(offset), id: ++this.#seekId });
  }

  restart(): void {
    this.seek(0n);
  }

  setRate(rate: Rate): void {
    if (!isRate(rate)) throw new RangeError(`rate must be ${EXPECTED_RATE}; got ${quote(rate)}.`);
    this.#rate = rate;
    this.#send({ type: 'rate', rate });
  }

  /** Ends the iteration. Leaving the loop does the same. */
  close(): void {
    this.#closed.abort();
    this.#connection?.close();
  }

  /** The moves alone, until the solution is done. */
  async *moves(): AsyncGenerator<Move<P>, void> {
    for await (const event of this.#events()) {
      if (event.type === 'done') return;
      if (event.type !== 'moves') continue;
      for (const move of event.moves) {
        if (this.#isSeeking || this.#closed.signal.aborted) break;
        yield move as Move<P>;
      }
    }
  }

  [Symbol.asyncIterator](): AsyncGenerator<StreamEvent<P>, void> {
    return this.#events() as AsyncGenerator<StreamEvent<P>, void>;
  }

  async *#events(): AsyncGenerator<StreamEvent<AnyPeg>, void> {
    if (this.#isStarted) throw new Error('A stream can be iterated only once.');
    this.#isStarted = true;

    const { signal, timeoutMs = DEFAULTS.timeoutMs, retries = DEFAULTS.retries } = this.#options;
    const closed = this.#closed.signal;
    const close = (): void => this.close();
    signal?.throwIfAborted();
    signal?.addEventListener('abort', close);
    try {
      const openSocket = await loadWebSocket(this.#service);
      while (!closed.aborted) {
        const url = this.#resumeUrl();
        this.#connection = new Connection(openSocket(url), timeoutMs);
        const error = yield* this.#read(this.#connection);
        if (closed.aborted) break;
        const { closeCode, cause } = this.#connection;
        if (FINAL_CLOSE_CODES.includes(closeCode) || this.#failures >= retries) {
          throw (
            error ??
            new Error(`Cannot reach the stream at ${url.origin}${url.pathname}.`, { cause })
          );
        }
        const retryInMs = retryDelay(this.#failures++) + (error?.problem.retryAfter ?? 0) * 1000;
        yield { type: 'disconnected', retryInMs, error };
        await sleep(retryInMs, closed);
      }
      signal?.throwIfAborted();
    } finally {
      signal?.removeEventListener('abort', close);
      this.close();
    }
  }

  /** Yields one connection's events, and returns the error that came before its close. */
  async *#read(
    connection: Connection,
  ): AsyncGenerator<StreamEvent<AnyPeg>, HanoiError | undefined> {
    let error: HanoiError | undefined;
    for (;;) {
      const message = await connection.next();
      if (!message || this.#closed.signal.aborted) return error;

      if (message.type === 'error') {
        error = new HanoiError(message);
        if (message.id === this.#seekId) throw error;
      } else if (message.type === 'state') {
        this.#failures = 0;
        this.#totalMoves = BigInt(message.totalMoves);
        if (message.id === this.#seekId) this.#isSeeking = false;
        for (const command of this.#unsent.splice(0)) this.#send(command);
        if (!this.#isSeeking) yield decode(message);
      } else if (message.type === 'moves' && !this.#isSeeking) {
        const event = decode(message);
        this.#offset = event.offset + BigInt(event.moves.length);
        yield event;
        if (!this.#isSeeking) connection.send({ type: 'ack', offset: String(this.#offset) });
      } else if (message.type === 'done' && !this.#isSeeking) {
        yield decode(message);
      }
    }
  }

  /**
   * The URL carries the offset, the rate and the pause, so it replaces the unsent commands.
   * Only steps are still to send, and only those that no later pause, resume or seek cancelled.
   */
  #resumeUrl(): URL {
    const lastReset = this.#unsent.findLastIndex(({ type }) => type !== 'step' && type !== 'rate');
    this.#unsent = this.#unsent.slice(lastReset + 1).filter(({ type }) => type === 'step');
    this.#isSeeking = false;

    const progress = { offset: this.#offset, rate: this.#rate, paused: this.#isPaused };
    const url = routeUrl(this.#service.base, 'stream', { ...this.#parameters, ...progress });
    url.protocol = url.protocol.replace('http', 'ws');
    return url;
  }

  #send(command: CommandInput): void {
    if (this.#unsent.length > 0 || !this.#connection?.send(command)) this.#unsent.push(command);
  }
}

import { HEARTBEAT_MS, MAX_LAG_MS, type Rate } from '../protocol/limits.js';
import type { CommandInput, ServerMessage } from '../protocol/messages.js';
import { EXPECTED_RATE, isRate } from '../protocol/rate.js';
import { parseCount, type Count } from '../puzzle/count.js';
import type { Move } from '../puzzle/move.js';
import type { Position } from '../puzzle/position.js';
import { badValue } from '../puzzle/puzzle-error.js';
import { quote } from '../puzzle/wording.js';
import { StreamSocket, loadWebSocket } from './connection.js';
import { HanoiError } from './error.js';
import type { JoinInput, StreamInput } from './options.js';
import { Progress } from './progress.js';
import { reconnectDelay } from './reconnect.js';
import { Retries } from './retries.js';
import type { Service } from './service.js';
import { sleep } from './timer.js';
import { decode, routeUrl, toQuery, type Decoded, type Query } from '../protocol/wire.js';

export type LiveEvent =
  | Decoded<Extract<ServerMessage, { type: 'state' | 'moves' | 'done' }>>
  | { type: 'disconnected'; retryInMs: number; error?: HanoiError };

const DEFAULTS = { window: 16_384, timeoutMs: 2 * HEARTBEAT_MS + 5000 };

/**
 * A live solution that reconnects by itself. Iterate it once, for its events or its `moves()`.
 * Moves are acknowledged when the consumer asks for more, and none is lost or repeated. Only a
 * stream with a `startAt` skips moves, and it then yields a `state` with the new position.
 */
export class LiveStream<Event = LiveEvent, MoveType = Move> implements AsyncIterable<Event> {
  readonly #service: Service;
  readonly #signal: AbortSignal | undefined;
  readonly #timeoutMs: number;
  readonly #retries: Retries;
  /** The options that go to the service, which refuses any that it does not know. */
  readonly #query: Query;
  readonly #closed = new AbortController();
  readonly #progress: Progress;
  #connection: StreamSocket | undefined;
  #isStarted = false;

  // The offset, rate and pause that the next connection will ask for.
  #offset: bigint;
  #rate: Rate | undefined;
  #isPaused: boolean;
  /** Set while the stream follows a `startAt`. That is the time of the move at this `offset`. */
  #start: Pick<StreamInput, 'startAt' | 'offset'> | undefined;

  /** Commands that wait for a connection. */
  #unsent: CommandInput[] = [];
  #totalMoves: bigint | undefined;
  /**
   * The `id` of the latest seek. Until the `state` with that id arrives, all messages are stale.
   */
  #seekId = 0;
  #isSeeking = false;

  constructor(service: Service, options: StreamInput) {
    const { signal, timeoutMs = DEFAULTS.timeoutMs, retries, startAt, ...parameters } = options;
    if (!(timeoutMs > 0)) throw badValue('timeoutMs', 'above 0, or Infinity', timeoutMs);
    this.#service = service;
    this.#signal = signal;
    this.#timeoutMs = timeoutMs;
    this.#retries = new Retries(retries);
    this.#query = toQuery({ ...parameters, window: parameters.window ?? DEFAULTS.window });
    this.#offset = parseCount('offset', parameters.offset ?? 0n);
    this.#progress = new Progress(this.#offset);
    this.#rate = parameters.rate;
    this.#isPaused = parameters.paused ?? false;
    if (startAt !== undefined) this.#start = { startAt, offset: this.#offset };
  }

  /** The offset after the last move that was delivered, or that of the last `state`. */
  get offset(): bigint {
    return this.#progress.offset;
  }

  /** The position at `offset`. It is undefined until the first `state` arrives. */
  get position(): Position | undefined {
    return this.#progress.position;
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

  /** Jumps to an offset. From this call on, the consumer gets no move from before the jump. */
  seek(target: Count): void {
    const offset = parseCount('offset', target);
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

  /** Reconnects to follow this `startAt`. The consumer gets no move from before the call. */
  join({ startAt, offset, rate }: JoinInput): void {
    this.#start = { startAt, offset: parseCount('offset', offset) };
    this.#rate = rate;
    this.#isPaused = false;
    this.#unsent = [];
    this.reconnect();
  }

  /**
   * Drops the connection and its unread messages, and opens a new one at once. No move is lost or
   * repeated.
   */
  reconnect(): void {
    this.#connection?.close();
    this.#connection = undefined;
    this.#isSeeking = true;
  }

  /** Ends the iteration. Leaving the loop does the same. */
  close(): void {
    this.#closed.abort();
    this.#connection?.close();
  }

  /** The moves alone, until the solution is done. */
  async *moves(): AsyncGenerator<MoveType, void> {
    for await (const event of this.#events()) {
      if (event.type === 'done') return;
      if (event.type !== 'moves') continue;
      for (const move of event.moves) {
        if (this.#isSeeking || this.#closed.signal.aborted) break;
        this.#progress.advance(move);
        yield move as MoveType;
      }
    }
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Event, void> {
    for await (const event of this.#events()) {
      if (event.type === 'moves') for (const move of event.moves) this.#progress.advance(move);
      yield event as Event;
    }
  }

  async *#events(): AsyncGenerator<LiveEvent, void> {
    if (this.#isStarted) throw new Error('A stream can be iterated only once.');
    this.#isStarted = true;

    const signal = this.#signal;
    const closed = this.#closed.signal;
    const close = (): void => this.close();
    signal?.throwIfAborted();
    signal?.addEventListener('abort', close);
    try {
      const openSocket = await loadWebSocket(this.#service);
      while (!closed.aborted) {
        const url = this.#resumeUrl();
        const connection = new StreamSocket(openSocket(url), this.#timeoutMs);
        this.#connection = connection;
        const error = yield* this.#read(connection);
        if (closed.aborted || connection !== this.#connection) continue;
        const retryInMs = reconnectDelay(connection, url, this.#retries, error);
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
  async *#read(connection: StreamSocket): AsyncGenerator<LiveEvent, HanoiError | undefined> {
    let error: HanoiError | undefined;
    for (;;) {
      // The service cannot see a slow consumer until its window is full, so the client reconnects
      // to skip to the live move.
      if (this.#start && connection.lagMs > MAX_LAG_MS) this.reconnect();
      const message = await connection.next();
      if (!message || this.#closed.signal.aborted || connection !== this.#connection) return error;

      if (message.type === 'error') {
        error = new HanoiError(message);
        if (message.id === this.#seekId) throw error;
      } else if (message.type === 'state') {
        this.#retries.succeeded();
        this.#totalMoves = BigInt(message.totalMoves);
        if (message.id === this.#seekId) this.#isSeeking = false;
        for (const command of this.#unsent.splice(0)) this.#send(command);
        if (this.#isSeeking) continue;
        const state = decode(message);
        this.#offset = state.offset;
        this.#progress.reset(state);
        yield state;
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
   * The URL of the next connection. It carries the offset, the rate and the pause, so those unsent
   * commands are dropped. Only steps remain to be sent, unless a later pause, resume or seek
   * cancelled them.
   */
  #resumeUrl(): URL {
    const lastReset = this.#unsent.findLastIndex(({ type }) => type !== 'step' && type !== 'rate');
    this.#unsent = this.#unsent.slice(lastReset + 1).filter(({ type }) => type === 'step');
    this.#isSeeking = false;

    const progress = { offset: this.#offset, rate: this.#rate, paused: this.#isPaused };
    const url = routeUrl(this.#service.base, 'stream', {
      ...this.#query,
      ...progress,
      ...this.#start,
    });
    url.protocol = url.protocol.replace('http', 'ws');
    return url;
  }

  #send(command: CommandInput): void {
    if (command.type !== 'resume') this.#start = undefined;
    if (this.#unsent.length > 0 || !this.#connection?.send(command)) this.#unsent.push(command);
  }
}

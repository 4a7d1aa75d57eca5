import type { HanoiClient } from '../client/index.js';
import type { LiveEvent, LiveStream } from '../client/stream.js';
import { sleep } from '../client/timer.js';
import type { Rate } from '../protocol/limits.js';
import { timetableOf, type Timetable } from '../protocol/timetable.js';
import { Board } from '../puzzle/board.js';
import type { Move } from '../puzzle/move.js';
import type { Position } from '../puzzle/position.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import type { AlgorithmName, Explanation } from '../solver/explanation.js';
import { solveNow, trySolving, type Solution } from '../solver/solution.js';
import { Playback, type PlaybackState } from './playback.js';
import { runInSlices } from './run-in-slices.js';
import type { NumberedMove } from './recent.js';
import { SeekQueue } from './seek-queue.js';
import { intervalMs } from './speed.js';
import { Watchdog } from './watchdog.js';

/** A puzzle, an algorithm, and a point in the solution. */
export interface View extends PlaybackState {
  readonly puzzle: Puzzle;
  readonly algorithm: AlgorithmName;
  /** When the move at `offset` is due, in milliseconds since 1970. `timetableOf` must accept it. */
  readonly startAt?: number;
}

export interface ExplainedMove {
  readonly move: NumberedMove;
  readonly explanation: Explanation;
}

/** The first move after a jump waits this long, so that the position it starts from is drawn. */
const SETTLE_MS = 50;

const BUSY = 'The service cannot take this viewer just now.';
const LOST = 'The connection to the service is lost.';
const SILENT = 'The service is not answering.';

/**
 * Plays one solution from the service's stream. The explanations come from a local copy of the
 * solver.
 */
export class Player extends Playback {
  algorithm: AlgorithmName;
  /** The message to show while the connection is down or the service is silent. */
  outage: string | null = null;
  /** False if the solution is not proven to be shortest. */
  isProvenShortest = true;
  /**
   * The schedule of a run that is shared with other viewers. It is kept after leaving the run, so
   * that `join` can return.
   */
  timetable: Timetable | null;
  /**
   * Whether the player is following that run. Pausing, stepping, seeking or changing the rate
   * leaves it.
   */
  isFollowingRun: boolean;
  /**
   * How far the service's clock is ahead of this device's. A shared run follows the service's
   * clock.
   */
  clockLeadMs = 0;

  readonly #stream: LiveStream;
  readonly #onChange: () => void;
  readonly #seeks = new SeekQueue(() => this.#stream.seek(this.offset));
  readonly #watchdog = new Watchdog(this, () => this.#onSilence());
  readonly #closed = new AbortController();
  /** It is null during a search, and if the puzzle is too hard. */
  #solution: Solution | null = null;

  constructor(client: HanoiClient, view: View, onChange: () => void) {
    const { puzzle, algorithm, ...place } = view;
    super(puzzle, place);
    this.algorithm = algorithm;
    this.timetable = timetableOf(view);
    this.isFollowingRun = this.timetable !== null;
    // All of a puzzle's algorithms make the same moves, so the stream is not told the algorithm.
    this.#stream = client.stream({ ...puzzle, ...place, retries: Infinity });
    this.#onChange = onChange;
  }

  /**
   * The view that would recreate this player. In a shared run, it has the run's first offset and
   * not the current one.
   */
  get view(): View {
    const { puzzle, algorithm, offset, rate, paused } = this;
    if (this.isFollowingRun) {
      return { puzzle, algorithm, paused: false, offset, rate, ...this.timetable };
    }
    return { puzzle, algorithm, offset, rate, paused };
  }

  /** Whether it is waiting for the service to finish a search. */
  get isSearching(): boolean {
    return this.algorithm === 'search' && this.totalMoves === null && !this.#closed.signal.aborted;
  }

  /** Whether it is following a shared run that has not yet made its first move. */
  get isAwaitingStart(): boolean {
    return this.isFollowingRun && !this.paused && this.offset === this.timetable?.offset;
  }

  get msUntilStart(): number {
    return (this.timetable?.startAt ?? 0) - Date.now() - this.clockLeadMs;
  }

  /** The length of the solution, from the local solver. It is null during a search. */
  get best(): { moves: bigint; isProven: boolean } | null {
    const solution = this.#solution;
    return solution && { moves: solution.totalMoves, isProven: solution.provenShortest ?? true };
  }

  /**
   * A schedule that continues from the current move. It is null at rate `max`, which cannot be
   * scheduled.
   */
  timetableFromHere(): Timetable | null {
    const { offset, rate, paused, lastMove } = this;
    if (rate === 'max') return null;
    const wait = paused || !lastMove ? 0 : lastMove.at + intervalMs(rate) - performance.now();
    return { startAt: Math.round(Date.now() + this.clockLeadMs + Math.max(0, wait)), offset, rate };
  }

  /**
   * Jumps to the live move of a shared run, and follows it. The default is the run that the player
   * left.
   */
  join(timetable = this.timetable): void {
    if (!timetable) return;
    this.timetable = timetable;
    this.isFollowingRun = true;
    this.rate = timetable.rate;
    this.paused = false;
    this.speedometer.reset();
    this.#seeks.hasWaiting = false;
    this.#stream.join(timetable);
    this.#afterCommand();
  }

  /**
   * The move to explain: the one just made while playing or at the end, and otherwise the next one.
   */
  get explained(): ExplainedMove | null {
    const { boardOffset, totalMoves, paused, lastMove } = this;
    if (!this.#solution || !totalMoves) return null;
    // A viewer who joins late has not seen the last move, but must explain the same one as the
    // others.
    const hasRunBegun = this.isFollowingRun && boardOffset > (this.timetable?.offset ?? 0n);
    const isMade = (!paused && lastMove) || hasRunBegun || boardOffset === totalMoves;
    const offset = isMade ? boardOffset - 1n : boardOffset;
    const move = this.#solution.moveAt(offset);
    const explanation = this.#solution.explain(offset);
    return move && explanation && { move: { ...move, number: offset + 1n }, explanation };
  }

  setAlgorithm(algorithm: AlgorithmName): void {
    this.algorithm = algorithm;
    // Only the classic puzzle has a choice of algorithm, and it needs no search.
    if (this.#solution?.algorithm !== algorithm) {
      this.#solution &&= solveNow(this.puzzle, algorithm);
    }
    this.#onChange();
  }

  /** Plays until `close` is called. It throws only if the service refuses the view. */
  async run(onConnect?: () => void): Promise<void> {
    let isConnected = false;
    this.#watchdog.restart();
    void this.#solve();
    try {
      for await (const event of this.#stream) {
        if (event.type === 'state' && (this.outage || !isConnected)) onConnect?.();
        isConnected = true;
        this.#receive(event);
        this.#onChange();
        if (event.type === 'state' && !this.paused) await sleep(SETTLE_MS);
      }
    } finally {
      this.close();
    }
  }

  close(): void {
    this.#stream.close();
    this.#closed.abort();
    this.#watchdog.close();
  }

  /** Shows a position without waiting for the service. It must be the position at `offset`. */
  showPosition(position: Position, offset: bigint): void {
    this.board = new Board(position, this.board.rules);
    this.boardOffset = offset;
  }

  play(): void {
    if (this.offset === this.totalMoves) this.restart();
    // Clearing the last move keeps the explanation on the next move until that arrives.
    if (this.paused) this.lastMove = null;
    this.paused = false;
    this.#stream.resume();
    this.#afterCommand();
  }

  pause(): void {
    this.isFollowingRun = false;
    this.#pauseStream();
  }

  stepForward(): void {
    if (this.offset === this.totalMoves) return;
    this.isFollowingRun = false;
    this.paused = true;
    this.offset++;
    // A seek that is still waiting will go to the new offset.
    if (this.#seeks.hasWaiting) this.#stream.pause();
    else this.#stream.step();
    this.#afterCommand();
  }

  seek(offset: bigint): void {
    if (offset < 0n || offset > (this.totalMoves ?? this.offset)) return;
    this.isFollowingRun = false;
    this.offset = offset;
    this.#seeks.add();
    this.#afterCommand();
  }

  setRate(rate: Rate): void {
    this.isFollowingRun = false;
    this.rate = rate;
    this.speedometer.reset();
    this.#stream.setRate(rate);
    this.#afterCommand();
  }

  protected movesAt(offset: bigint, count: number): Move[] {
    return this.#solution?.moves(offset, count) ?? [];
  }

  async #solve(): Promise<void> {
    this.#solution = await runInSlices(
      trySolving(this.puzzle, this.algorithm),
      this.#closed.signal,
    );
    this.#onChange();
  }

  #pauseStream(): void {
    this.paused = true;
    this.#stream.pause();
    // After an outage, the service may send moves that became due meanwhile. The seek discards
    // them.
    if (this.outage) this.seek(this.offset);
    this.#afterCommand();
  }

  #afterCommand(): void {
    this.#watchdog.commandSent();
    this.#onChange();
  }

  #receive(event: LiveEvent): void {
    this.outage = null;
    switch (event.type) {
      case 'state':
        this.totalMoves = event.totalMoves;
        this.isProvenShortest = event.provenShortest ?? true;
        if (event.offset !== this.boardOffset) this.lastMove = null;
        if (this.isFollowingRun) this.offset = event.offset;
        // Steps that were taken before the length was known may have passed the end.
        if (this.offset > event.totalMoves) this.offset = event.totalMoves;
        this.showPosition(event.position, event.offset);
        this.speedometer.interrupt();
        this.#followBoard();
        this.#seeks.answered();
        break;
      case 'moves':
        this.advance(event.moves);
        this.#followBoard();
        break;
      case 'done':
        // Pause at the end, or the stream would start playing again after the next seek.
        if (!this.paused && event.offset === this.offset) this.#pauseStream();
        break;
      case 'disconnected':
        this.outage = `${event.error ? BUSY : LOST} Reconnecting…`;
        this.#repeatLostSteps();
        break;
    }
    this.#watchdog.received(event);
  }

  #onSilence(): void {
    this.outage ??= SILENT;
    // The first answer may be slow because of a search, which a new connection would start again.
    if (this.totalMoves !== null) {
      this.#stream.reconnect();
      this.#repeatLostSteps();
    }
    this.#onChange();
  }

  #repeatLostSteps(): void {
    if (!this.isFollowingRun && this.offset !== this.boardOffset) this.seek(this.offset);
  }

  #followBoard(): void {
    if (!this.#seeks.hasWaiting && this.boardOffset > this.offset) this.offset = this.boardOffset;
  }
}

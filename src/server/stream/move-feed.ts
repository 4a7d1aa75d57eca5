// Decides which moves a stream sends, and when. Time comes from a Clock and messages go to an Outlet,
// so it can be tested with no socket.
import { batchMoves, MOVE_BYTES } from '../../notation/encode.js';
import { formatInstant } from '../../protocol/instant.js';
import { MAX_LAG_MS } from '../../protocol/limits.js';
import type { Command, CommandId, ServerMessage } from '../../protocol/messages.js';
import type { StreamQuery } from '../../protocol/queries.js';
import { dueTime, liveOffset, timetableOf, type Timetable } from '../../protocol/timetable.js';
import { snapshotView } from '../../protocol/views.js';
import { atMost } from '../../puzzle/count.js';
import type { Solution } from '../../solver/solution.js';
import type { Clock } from './clock.js';
import { MovesWriter, type MovesMessage } from './moves-writer.js';
import { Pacer } from './pacer.js';
import { writerFor } from './shared-writer.js';

export interface Outlet {
  /** The most that one message should hold, as a power of two. */
  readonly batchBytes: number;
  send(message: ServerMessage): void;
  /**
   * Sends one message. Returns false if the reader is behind, and the feed must wait for `drained`.
   */
  sendMoves(message: MovesMessage, count: number, nextOffset: bigint): boolean;
  fail(error: unknown): void;
}

export type FeedOptions = Pick<
  StreamQuery,
  'offset' | 'rate' | 'paused' | 'startAt' | 'window' | 'explain'
>;

/** The most moves in one message, which is about 250 KB. A browser parses that within a frame. */
const BATCH_MOVES = 8192;

/** Longer waits are split up, because `startAt` may be years away, which overflows a timer. */
const LONGEST_WAIT_MS = 60_000;

export class MoveFeed {
  readonly #solution: Solution;
  readonly #window: number | undefined;
  readonly #outlet: Outlet;
  readonly #clock: Clock;
  readonly #pacer: Pacer;
  readonly #explains: boolean;

  /** Set while the stream follows a `startAt`. */
  #timetable: Timetable | null;
  #messages: MovesWriter;
  #offset: bigint;
  #acknowledged: bigint;
  #isPaused: boolean;
  #stepsOwed = 0;
  /**
   * The most moves that the next batch may hold, given the window and the batch size. It is
   * recomputed when it reaches 0.
   */
  #room = 0;

  #isAwaitingTurn = false;
  #isReaderBehind = false;
  #isStopped = false;
  #alarm = 0;

  constructor(solution: Solution, options: FeedOptions, outlet: Outlet, clock: Clock) {
    solution.checkOffset(options.offset);
    this.#solution = solution;
    this.#window = options.window;
    this.#outlet = outlet;
    this.#clock = clock;
    this.#pacer = new Pacer(options.rate, clock.now());
    this.#explains = options.explain;
    this.#timetable = timetableOf(options);
    this.#messages = writerFor(solution, options.explain, this.#timetable);
    this.#offset = this.#acknowledged = options.offset;
    this.#isPaused = options.paused;
  }

  start(): void {
    this.#jump(this.#timetable ? this.#liveOffset(this.#timetable) : this.#offset);
    this.#schedule();
  }

  stop(): void {
    this.#isStopped = true;
    this.#clock.cancelAlarm(this.#alarm, this.#awaitTurn);
  }

  /** Call this when the socket has drained. */
  drained(): void {
    if (!this.#isReaderBehind) return;
    this.#isReaderBehind = false;
    this.#schedule();
  }

  handle(command: Command): void {
    if (command.type === 'seek') this.#solution.checkOffset(command.offset);
    if (command.type !== 'resume' && command.type !== 'ack') this.#leaveTimetable();
    switch (command.type) {
      case 'pause':
      case 'resume':
        this.#isPaused = command.type === 'pause';
        this.#stepsOwed = 0;
        this.#sendState(command.id);
        break;
      case 'step':
        this.#isPaused = true;
        this.#stepsOwed++;
        this.#sendState(command.id);
        // Sent at once. If it were queued, the answer to a later command could arrive before it.
        this.#measureRoom();
        this.#sendDueMoves();
        break;
      case 'seek':
      case 'restart':
        this.#jump(command.type === 'seek' ? command.offset : 0n, command.id);
        break;
      case 'rate':
        this.#pacer.setRate(command.rate, this.#clock.now());
        this.#sendState(command.id);
        break;
      case 'ack':
        if (command.offset > this.#acknowledged && command.offset <= this.#offset) {
          this.#acknowledged = command.offset;
        }
        break;
    }
    this.#measureRoom();
    this.#schedule();
  }

  #leaveTimetable(): void {
    if (!this.#timetable) return;
    this.#timetable = null;
    this.#messages = new MovesWriter(this.#solution, this.#explains);
    // The next scheduled move may be an hour away. After leaving the schedule, it is due one
    // interval after the last.
    this.#pacer.setRate(this.#pacer.rate, this.#clock.now());
  }

  #liveOffset(timetable: Timetable): bigint {
    const offset = liveOffset(timetable, this.#clock.date());
    return offset < this.#solution.totalMoves ? offset : this.#solution.totalMoves;
  }

  /** Sets the pacer by the timetable. A viewer that is far behind skips to the move that is due. */
  #follow(timetable: Timetable, now: number): void {
    const date = this.#clock.date();
    if (date - dueTime(timetable, this.#offset) > MAX_LAG_MS) {
      this.#jump(this.#liveOffset(timetable));
      this.#measureRoom();
    }
    this.#pacer.setNextDue(now + dueTime(timetable, this.#offset) - date);
  }

  #jump(offset: bigint, id?: CommandId): void {
    this.#offset = this.#acknowledged = offset;
    this.#stepsOwed = 0;
    this.#pacer.restart(this.#clock.now());
    this.#sendState(id);
    this.#sendDoneIfAtEnd();
  }

  /** Schedules the next batch, unless it has to wait for the reader, an ack or a command. */
  #schedule(): void {
    this.#clock.cancelAlarm(this.#alarm, this.#awaitTurn);
    if (this.#isStopped || this.#isReaderBehind) return;

    const now = this.#clock.now();
    if (this.#room === 0) this.#measureRoom();
    if (this.#room === 0 || this.#isPaused) this.#pacer.hold(now);
    else if (this.#timetable) this.#follow(this.#timetable, now);
    else this.#pacer.release(now);
    if (this.#room === 0 || this.#isAwaitingTurn) return;

    const wait = this.#isPaused ? 0 : Math.min(this.#pacer.wait(this.#room, now), LONGEST_WAIT_MS);
    if (wait > 0) this.#alarm = this.#clock.setAlarm(now + wait, this.#awaitTurn);
    else this.#awaitTurn();
  }

  // These two callbacks are fields, so that no closure is allocated for each move.
  readonly #awaitTurn = (): void => {
    this.#isAwaitingTurn = true;
    this.#clock.inTurn(this.#dueMoves(this.#clock.now()), this.#takeTurn);
  };

  readonly #takeTurn = (): void => {
    this.#isAwaitingTurn = false;
    try {
      if (!this.#isReaderBehind) this.#sendDueMoves();
      this.#schedule();
    } catch (error) {
      this.#outlet.fail(error);
    }
  };

  #measureRoom(): void {
    const window = this.#window;
    const inWindow = window ? window - Number(this.#offset - this.#acknowledged) : Infinity;
    const wanted = this.#isPaused ? this.#stepsOwed : Infinity;
    const largest = Math.min(BATCH_MOVES, Math.ceil(this.#outlet.batchBytes / MOVE_BYTES));
    this.#room = atMost(
      Math.min(batchMoves(this.#solution, this.#offset, largest), inWindow, wanted),
      this.#solution.totalMoves - this.#offset,
    );
  }

  #dueMoves(now: number): number {
    return this.#isPaused ? this.#room : Math.min(this.#room, this.#pacer.due(now));
  }

  #sendDueMoves(): void {
    const now = this.#clock.now();
    const count = this.#dueMoves(now);
    if (count === 0 || this.#isStopped) return;

    const message = this.#messages.write(this.#offset, count);
    this.#offset += BigInt(count);
    this.#room -= count;
    if (this.#isPaused) this.#stepsOwed -= count;
    else this.#pacer.sent(count, now);

    this.#isReaderBehind = !this.#outlet.sendMoves(message, count, this.#offset);
    if (this.#isReaderBehind) this.#pacer.hold(now);
    if (this.#room === 0) this.#sendDoneIfAtEnd();
  }

  #sendState(id?: CommandId): void {
    const snapshot = snapshotView(this.#solution, this.#offset);
    this.#outlet.send({
      type: 'state',
      ...snapshot,
      rate: this.#pacer.rate,
      paused: this.#isPaused,
      startAt: this.#timetable ? formatInstant(this.#timetable.startAt) : undefined,
      id,
    });
  }

  #sendDoneIfAtEnd(): void {
    if (this.#offset === this.#solution.totalMoves) {
      this.#outlet.send({ type: 'done', offset: String(this.#offset) });
    }
  }
}

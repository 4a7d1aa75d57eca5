// Decides which moves a stream sends, and when. Time comes from a Clock and messages go to an Outlet,
// so it can be tested with no socket.
import {
  batchMoves,
  encodeMoves,
  joinSmall,
  MOVE_BYTES,
  plainText,
} from '../../notation/encode.js';
import type { Command, CommandId, ServerMessage } from '../../protocol/messages.js';
import type { StreamQuery } from '../../protocol/queries.js';
import { snapshotView } from '../../protocol/views.js';
import { atMost } from '../../puzzle/count.js';
import type { Solution } from '../../solver/solution.js';
import type { Clock } from './clock.js';
import { Pacer } from './pacer.js';

export interface Outlet {
  /** The most that one message should hold, as a power of two. */
  readonly batchBytes: number;
  send(message: ServerMessage): void;
  /** Sends one message, whole or in parts. False when the reader is behind and it had to queue. */
  sendMoves(message: string | Buffer[], count: number, onWritten: () => void): boolean;
  fail(error: unknown): void;
}

export type FeedOptions = Pick<StreamQuery, 'offset' | 'rate' | 'paused' | 'window' | 'explain'>;

/** About 250 KB: a browser parses it within a frame, and it is far below the usual size limits. */
const BATCH_MOVES = 8192;

/** Up to here, writing the moves out costs less than looking them up. */
const FEW_MOVES = 16;

export class MoveFeed {
  readonly #solution: Solution;
  readonly #options: FeedOptions;
  readonly #outlet: Outlet;
  readonly #clock: Clock;
  readonly #pacer: Pacer;

  #offset: bigint;
  #acknowledged: bigint;
  #isPaused: boolean;
  #stepsOwed = 0;
  /** The most moves that the next batch may hold, whether or not they are due yet. */
  #room = 0;

  #isAwaitingTurn = false;
  #writesInFlight = 0;
  #isStopped = false;
  #cancelTimer: (() => void) | undefined;

  constructor(solution: Solution, options: FeedOptions, outlet: Outlet, clock: Clock) {
    solution.checkOffset(options.offset);
    this.#solution = solution;
    this.#options = options;
    this.#outlet = outlet;
    this.#clock = clock;
    this.#pacer = new Pacer(options.rate, clock.now());
    this.#offset = this.#acknowledged = options.offset;
    this.#isPaused = options.paused;
  }

  start(): void {
    this.#sendState();
    this.#sendDoneIfAtEnd();
    this.#schedule();
  }

  stop(): void {
    this.#isStopped = true;
    this.#cancelTimer?.();
  }

  handle(command: Command): void {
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
        this.#jump(command.offset, command.id);
        break;
      case 'restart':
        this.#jump(0n, command.id);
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
    this.#schedule();
  }

  #jump(offset: bigint, id: CommandId): void {
    this.#solution.checkOffset(offset);
    this.#offset = this.#acknowledged = offset;
    this.#stepsOwed = 0;
    this.#pacer.restart(this.#clock.now());
    this.#sendState(id);
    this.#sendDoneIfAtEnd();
  }

  /** Arranges the next batch, unless a write, an ack or a command has to come first. */
  #schedule(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
    if (this.#isStopped || this.#writesInFlight > 0) return;

    const now = this.#clock.now();
    this.#measureRoom();
    if (this.#room === 0 || this.#isPaused) this.#pacer.hold(now);
    else this.#pacer.release(now);
    if (this.#room === 0 || this.#isAwaitingTurn) return;

    const wait = this.#isPaused ? 0 : this.#pacer.wait(this.#room, now);
    if (wait > 0) this.#cancelTimer = this.#clock.after(wait, this.#awaitTurn);
    else this.#awaitTurn();
  }

  // These three are made once, since each paced move would otherwise leave a set as garbage.
  readonly #awaitTurn = (): void => {
    this.#isAwaitingTurn = true;
    this.#clock.inTurn(this.#dueMoves(this.#clock.now()), this.#takeTurn);
  };

  readonly #takeTurn = (): void => {
    this.#isAwaitingTurn = false;
    try {
      if (this.#writesInFlight === 0) this.#sendDueMoves();
      this.#schedule();
    } catch (error) {
      this.#outlet.fail(error);
    }
  };

  readonly #afterWrite = (): void => {
    this.#writesInFlight--;
    this.#schedule();
  };

  #measureRoom(): void {
    const { window } = this.#options;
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

    const message = this.#movesMessage(count);
    this.#offset += BigInt(count);
    if (this.#isPaused) this.#stepsOwed -= count;
    else this.#pacer.sent(count, now);

    this.#writesInFlight++;
    if (!this.#outlet.sendMoves(message, count, this.#afterWrite)) this.#pacer.hold(now);
    this.#sendDoneIfAtEnd();
  }

  #movesMessage(count: number): string | Buffer[] {
    const solution = this.#solution;
    const offset = this.#offset;
    const opening = `{"type":"moves","offset":"${offset}","moves":[`;
    const closing = this.#options.explain
      ? `],"explanation":${JSON.stringify(solution.explain(offset + BigInt(count - 1)))}}`
      : ']}';
    if (count <= FEW_MOVES) {
      return opening + plainText(solution.moves(offset, count), 'json') + closing;
    }
    const moves = encodeMoves(solution, 'json', offset, count);
    return joinSmall([Buffer.from(opening), ...moves, Buffer.from(closing)]);
  }

  #sendState(id?: CommandId): void {
    const snapshot = snapshotView(this.#solution, this.#offset);
    this.#outlet.send({
      type: 'state',
      ...snapshot,
      rate: this.#pacer.rate,
      paused: this.#isPaused,
      id,
    });
  }

  #sendDoneIfAtEnd(): void {
    if (this.#offset === this.#solution.totalMoves) {
      this.#outlet.send({ type: 'done', offset: String(this.#offset) });
    }
  }
}

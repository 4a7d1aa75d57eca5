// Decides which moves a stream sends, and when. Time comes from a Clock and messages go to an Outlet,
// so it can be tested with no socket.
import { batchMoves, encodeMoves } from '../../notation/encode.js';
import type { Command, CommandId, ServerMessage } from '../../protocol/messages.js';
import type { StreamQuery } from '../../protocol/queries.js';
import { snapshotView } from '../../protocol/views.js';
import { atMost } from '../../puzzle/count.js';
import type { Solution } from '../../solver/solution.js';
import type { Clock } from './clock.js';
import { Pacer } from './pacer.js';

export interface Outlet {
  send(message: ServerMessage): void;
  /** Sends one message, given in parts. False when the reader is behind and they had to queue. */
  sendMoves(parts: Buffer[], count: number, onWritten: () => void): boolean;
  fail(error: unknown): void;
}

export type FeedOptions = Pick<StreamQuery, 'offset' | 'rate' | 'paused' | 'window' | 'explain'>;

/** About 250 KB: a browser parses it within a frame, and it is far below the usual size limits. */
const BATCH_MOVES = 8192;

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
    if (this.#isStopped || this.#writesInFlight > 0) return;

    const now = this.#clock.now();
    const room = this.#room();
    if (room === 0 || this.#isPaused) this.#pacer.hold(now);
    else this.#pacer.release(now);
    if (room === 0 || this.#isAwaitingTurn) return;

    const wait = this.#isPaused ? 0 : this.#pacer.wait(room, now);
    if (wait > 0) {
      this.#cancelTimer = this.#clock.after(wait, () => this.#schedule());
      return;
    }
    this.#isAwaitingTurn = true;
    this.#clock.inTurn(this.#dueMoves(), () => this.#takeTurn());
  }

  #takeTurn(): void {
    this.#isAwaitingTurn = false;
    try {
      if (this.#writesInFlight === 0) this.#sendDueMoves();
      this.#schedule();
    } catch (error) {
      this.#outlet.fail(error);
    }
  }

  /** The most moves that the next batch may hold, whether or not they are due yet. */
  #room(): number {
    const { window = Infinity } = this.#options;
    const inWindow = window - Number(this.#offset - this.#acknowledged);
    const wanted = this.#isPaused ? this.#stepsOwed : Infinity;
    return atMost(
      Math.min(batchMoves(this.#solution, this.#offset, BATCH_MOVES), inWindow, wanted),
      this.#solution.totalMoves - this.#offset,
    );
  }

  #dueMoves(): number {
    return Math.min(this.#room(), this.#isPaused ? Infinity : this.#pacer.due(this.#clock.now()));
  }

  #sendDueMoves(): void {
    const count = this.#dueMoves();
    if (count === 0 || this.#isStopped) return;

    const now = this.#clock.now();
    const parts = this.#movesMessage(count);
    this.#offset += BigInt(count);
    if (this.#isPaused) this.#stepsOwed -= count;
    else this.#pacer.sent(count, now);

    this.#writesInFlight++;
    const isKeepingUp = this.#outlet.sendMoves(parts, count, () => {
      this.#writesInFlight--;
      this.#schedule();
    });
    if (!isKeepingUp) this.#pacer.hold(now);
    this.#sendDoneIfAtEnd();
  }

  #movesMessage(count: number): Buffer[] {
    const offset = this.#offset;
    const explanation = this.#options.explain
      ? `,"explanation":${JSON.stringify(this.#solution.explain(offset + BigInt(count - 1)))}`
      : '';
    return [
      Buffer.from(`{"type":"moves","offset":"${offset}","moves":[`),
      ...encodeMoves(this.#solution, 'json', offset, count),
      Buffer.from(`]${explanation}}`),
    ];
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

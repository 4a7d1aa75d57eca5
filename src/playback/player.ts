import type {
  AnyAlgorithmName,
  AnyPeg,
  AnyPuzzle,
  HanoiClient,
  MoveStream,
  Position,
  Rate,
  StreamEvent,
} from '../client/index.js';
import { Board } from '../puzzle/board.js';
import { Commentary, type ExplainedMove } from './commentary.js';
import { Playback, type Place } from './playback.js';
import type { NumberedMove } from './recent.js';
import { intervalMs } from './speed.js';
import { Alarm, delay, PATIENCE_MS, throttle } from './timing.js';

/** One solution, and a place in it. */
export interface View extends Place {
  readonly puzzle: AnyPuzzle;
  readonly algorithm: AnyAlgorithmName;
}

/** Keeps the fastest scrubbing far below the service's limit on commands. */
const SEEK_INTERVAL_MS = 40;

/** A move follows a jump at once. Held back a little, it flies from a position that was drawn. */
const SETTLE_MS = 50;

const LOST = 'The connection to the service is lost.';
const SILENT = 'The service is not answering.';

/** Plays one solution from the service's stream. */
export class Player extends Playback {
  readonly algorithm: AnyAlgorithmName;
  /** What to tell a person while the connection is down or the service is silent. */
  outage: string | null = null;
  /** False when the solution is only the shortest that anyone knows. */
  isProvenShortest = true;

  readonly #stream: MoveStream<AnyPeg>;
  readonly #commentary: Commentary;
  readonly #onChange: () => void;
  readonly #silence = new Alarm();
  /** Set while the stream is kept paused until the next move is due. */
  readonly #hold = new Alarm();
  #isClosed = false;
  #isStateOwed = true;
  #isSeekOwed = false;
  #isSeekUnanswered = false;

  constructor(client: HanoiClient, view: View, onChange: () => void) {
    const { puzzle, algorithm, ...place } = view;
    super(puzzle, place);
    const solution = { ...puzzle, algorithm };
    this.algorithm = algorithm;
    this.#commentary = new Commentary(client, solution, onChange);
    this.#stream = client.stream({ ...solution, ...place, explain: true, retries: Infinity });
    this.#onChange = onChange;
  }

  get view(): View {
    const { puzzle, algorithm, offset, rate, paused } = this;
    return { puzzle, algorithm, offset, rate, paused };
  }

  get recent(): NumberedMove[] {
    return this.#commentary.recentAt(this.boardOffset);
  }

  /** The move just made or the one to come, never another. Null while neither is known. */
  get explained(): ExplainedMove | null {
    return this.#commentary.explainedAt(this.boardOffset);
  }

  get isExplanationOverdue(): boolean {
    return this.#commentary.isOverdue;
  }

  /** Ends on `close`, and throws only when the service refuses the view. */
  async run(onConnect?: () => void): Promise<void> {
    let isConnected = false;
    this.#expectAnswer();
    try {
      for await (const event of this.#stream) {
        if (event.type === 'state' && (this.outage || !isConnected)) onConnect?.();
        isConnected = true;
        this.#receive(event);
        this.#onChange();
        if (event.type === 'state' && !this.paused) await delay(SETTLE_MS);
      }
    } finally {
      this.close();
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#stream.close();
    this.#commentary.close();
    this.#silence.clear();
    this.#hold.clear();
  }

  /** The position must be the one at `offset`. A caller who knows it need not wait for the service. */
  showPosition(position: Position, offset: bigint): void {
    this.board = new Board(position, this.board.rules);
    this.boardOffset = offset;
  }

  /** Carries on from a player of the same moves, without missing a beat. */
  takeOver({ board, boardOffset, totalMoves, lastMove }: Player): void {
    this.showPosition(board.position, boardOffset);
    this.totalMoves = totalMoves;
    this.lastMove = lastMove;
    if (this.paused || !lastMove) return;
    // A new stream would make its first move at once.
    this.#stream.pause();
    this.#hold.set(lastMove.at + intervalMs(this.rate) - performance.now(), () => this.play());
  }

  play(): void {
    if (this.offset === this.totalMoves) this.restart();
    this.paused = false;
    this.#hold.clear();
    this.#stream.resume();
    this.#commanded();
  }

  pause(): void {
    this.paused = true;
    this.#hold.clear();
    this.#stream.pause();
    // A service that comes back may first send moves that fell due meanwhile.
    if (this.outage) this.seek(this.offset);
    this.#commanded();
  }

  stepForward(): void {
    if (this.offset === this.totalMoves) return;
    this.paused = true;
    this.offset++;
    // A seek that is still owed will go to the new offset.
    if (this.#isSeekOwed) this.#stream.pause();
    else this.#stream.step();
    this.#commanded();
  }

  seek(offset: bigint): void {
    if (offset < 0n || offset > (this.totalMoves ?? this.offset)) return;
    this.offset = offset;
    this.#isSeekOwed = true;
    this.#sendSeek();
    this.#commanded();
  }

  setRate(rate: Rate): void {
    this.rate = rate;
    this.speedometer.rate = null;
    this.#stream.setRate(rate);
    this.#commanded();
  }

  #commanded(): void {
    if (this.#hold.isSet && !this.paused) return this.play();
    this.#hold.clear();
    // A wait for the next move may be long. A command is answered at once.
    if (!this.#isStateOwed) this.#silence.clear();
    this.#isStateOwed = true;
    this.#expectAnswer();
    this.#onChange();
  }

  /** One at a time: a newer seek voids the last one's answer, so on a slow link none would show. */
  readonly #sendSeek = throttle(SEEK_INTERVAL_MS, () => {
    if (!this.#isSeekOwed || this.#isSeekUnanswered) return;
    this.#isSeekOwed = false;
    this.#isSeekUnanswered = true;
    this.#stream.seek(this.offset);
  });

  /** The stream gives up on a silent service only after two heartbeats. A person is told sooner. */
  #expectAnswer(): void {
    const isAnswerOwed = this.#isStateOwed || this.offset !== this.boardOffset;
    if (this.#isClosed || this.#silence.isSet || (this.paused && !isAnswerOwed)) return;
    this.#silence.set(PATIENCE_MS + (isAnswerOwed ? 0 : intervalMs(this.rate)), () => {
      this.outage ??= SILENT;
      this.#onChange();
    });
  }

  #receive(event: StreamEvent<AnyPeg>): void {
    this.outage = null;
    switch (event.type) {
      case 'state':
        this.totalMoves = event.totalMoves;
        this.isProvenShortest = event.provenShortest ?? true;
        if (event.offset !== this.boardOffset) this.lastMove = null;
        this.showPosition(event.position, event.offset);
        this.speedometer.interrupt();
        this.#isStateOwed = this.#isSeekUnanswered = false;
        this.#arrive(event.totalMoves);
        if (this.#isSeekOwed) this.#sendSeek();
        break;
      case 'moves':
        this.advance(event.moves);
        this.#commentary.follow(event.moves, event.offset, event.explanation);
        this.#arrive(this.totalMoves ?? 0n);
        break;
      case 'done':
        // Otherwise the stream would play on from wherever the timeline is dragged next.
        if (!this.paused && event.offset === this.offset) this.pause();
        break;
      case 'disconnected':
        this.outage = `${event.error?.message ?? LOST} Reconnecting…`;
        // A step may have been lost with the connection.
        if (this.offset !== this.boardOffset) this.seek(this.offset);
        break;
    }
    this.#silence.clear();
    this.#expectAnswer();
  }

  #arrive(totalMoves: bigint): void {
    // Steps that were taken before the length was known may have passed the end.
    if (this.offset > totalMoves) this.offset = totalMoves;
    if (!this.#isSeekOwed && this.boardOffset > this.offset) this.offset = this.boardOffset;
    const isStepOwed = !this.#isSeekOwed && this.boardOffset < this.offset;
    const isResting = this.paused || this.#hold.isSet;
    if (isResting && !isStepOwed) this.#commentary.lookAround(this.boardOffset, totalMoves);
  }
}

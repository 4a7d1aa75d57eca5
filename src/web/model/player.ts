import type {
  AlgorithmName,
  HanoiClient,
  MoveStream,
  Position,
  Puzzle,
  Rate,
  StreamEvent,
} from '../../client/index.js';
import { Board } from '../../puzzle/board.js';
import { Commentary } from './commentary.js';
import { Speedometer } from './speed.js';
import { delay, throttle } from './timing.js';
import type { View } from './view.js';

/** Keeps the fastest scrubbing far below the service's limit on commands. */
const SEEK_INTERVAL_MS = 40;

/** A move follows a jump at once. Held back a little, it flies from a position that was drawn. */
const SETTLE_MS = 50;

/** Plays one solution from the service's stream. Each control takes effect here at once. */
export class Player {
  readonly puzzle: Puzzle;
  readonly algorithm: AlgorithmName;
  readonly commentary: Commentary;
  readonly speedometer = new Speedometer();

  /** Where the controls have put the player. The board follows when the service answers. */
  offset: bigint;
  rate: Rate;
  paused: boolean;

  board: Board;
  boardOffset = 0n;
  /** Null until the service has answered. */
  totalMoves: bigint | null = null;
  /** Set while the connection is down, with the service's reason if it gave one. */
  outage: { reason?: string } | null = null;

  readonly #stream: MoveStream;
  readonly #onChange: () => void;
  #isSeekOwed = false;
  #isSeekUnanswered = false;

  constructor(client: HanoiClient, view: View, onChange: () => void) {
    const { puzzle, algorithm, offset, rate, paused } = view;
    const solution = { ...puzzle, algorithm };
    this.puzzle = puzzle;
    this.algorithm = algorithm;
    this.offset = offset;
    this.rate = rate;
    this.paused = paused;
    this.board = new Board(puzzle.from);
    this.commentary = new Commentary(client, solution, onChange);
    this.#stream = client.stream({
      ...solution,
      offset,
      rate,
      paused,
      explain: true,
      retries: Infinity,
    });
    this.#onChange = onChange;
  }

  get view(): View {
    const { puzzle, algorithm, offset, rate, paused } = this;
    return { puzzle, algorithm, offset, rate, paused };
  }

  get remaining(): bigint | null {
    return this.totalMoves === null ? null : this.totalMoves - this.boardOffset;
  }

  /** Ends on `close`, and throws only when the service refuses the view. */
  async run(onConnect: () => void): Promise<void> {
    for await (const event of this.#stream) {
      if (event.type === 'state' && (this.outage || this.totalMoves === null)) onConnect();
      this.#receive(event);
      this.#onChange();
      if (event.type === 'state' && !this.paused) await delay(SETTLE_MS);
    }
  }

  close(): void {
    this.#stream.close();
    this.commentary.stop();
  }

  /** Shows a position that is known to lie at `offset`, until the service has answered. */
  preview(position: Position, offset: bigint): void {
    this.board = new Board(position);
    this.boardOffset = offset;
  }

  play(): void {
    if (this.offset === this.totalMoves) this.seek(0n);
    this.paused = false;
    this.#stream.resume();
    this.#onChange();
  }

  pause(): void {
    this.paused = true;
    this.#stream.pause();
    this.#onChange();
  }

  toggle(): void {
    if (this.paused) this.play();
    else this.pause();
  }

  stepForward(): void {
    if (this.totalMoves === null || this.offset === this.totalMoves) return;
    this.paused = true;
    this.offset++;
    // A seek that is still owed will go to the new offset.
    if (this.#isSeekOwed) this.#stream.pause();
    else this.#stream.step();
    this.#onChange();
  }

  stepBack(): void {
    if (!this.paused) this.pause();
    this.seek(this.offset - 1n);
  }

  /** Ignores an offset outside the solution. */
  seek(offset: bigint): void {
    if (offset < 0n || offset > (this.totalMoves ?? 0n)) return;
    this.offset = offset;
    this.#isSeekOwed = true;
    this.#sendSeek();
    this.#onChange();
  }

  setRate(rate: Rate): void {
    this.rate = rate;
    this.speedometer.rate = null;
    this.#stream.setRate(rate);
    this.#onChange();
  }

  /** One at a time: a newer seek voids the last one's answer, so on a slow link none would show. */
  readonly #sendSeek = throttle(SEEK_INTERVAL_MS, () => {
    if (!this.#isSeekOwed || this.#isSeekUnanswered) return;
    this.#isSeekOwed = false;
    this.#isSeekUnanswered = true;
    this.#stream.seek(this.offset);
  });

  #receive(event: StreamEvent): void {
    switch (event.type) {
      case 'state':
        this.outage = null;
        this.totalMoves = event.totalMoves;
        this.board = new Board(event.position);
        this.speedometer.interrupt();
        this.#arriveAt(event.offset);
        this.#isSeekUnanswered = false;
        if (this.#isSeekOwed) this.#sendSeek();
        break;
      case 'moves':
        for (const move of event.moves) this.board.apply(move);
        this.speedometer.count(event.moves.length, performance.now());
        this.commentary.follow(event.moves, event.offset, event.explanation);
        this.#arriveAt(event.offset + BigInt(event.moves.length));
        break;
      case 'done':
        // Otherwise the stream would play on from wherever the timeline is dragged next.
        if (!this.paused && event.offset === this.offset) this.pause();
        break;
      case 'disconnected':
        this.outage = { reason: event.error?.message };
        // A step may have been lost with the connection.
        if (this.offset !== this.boardOffset) this.seek(this.offset);
        break;
    }
  }

  #arriveAt(offset: bigint): void {
    this.boardOffset = offset;
    if (!this.#isSeekOwed && offset > this.offset) this.offset = offset;
    const isStepOwed = !this.#isSeekOwed && offset < this.offset;
    if (this.paused && !isStepOwed) void this.commentary.lookAround(offset);
  }
}

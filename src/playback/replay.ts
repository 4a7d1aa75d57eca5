import { Alarm } from '../client/timer.js';
import type { Rate } from '../protocol/limits.js';
import type { Move } from '../puzzle/move.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { Playback, type PlaybackState } from './playback.js';
import { intervalMs } from './speed.js';

/** Moves that fall due faster than this are made in batches. */
const TICK_MS = 16;
const BATCH_MOVES = 65_536;

/** The delay before the first move. It is just long enough to draw the start position. */
const FIRST_MOVE_MS = 3 * TICK_MS;

/** Plays a list of legal moves that is held in memory. */
export class Replay extends Playback {
  readonly moves: readonly Move[];

  readonly #onChange: () => void;
  readonly #next = new Alarm();

  constructor(puzzle: Puzzle, moves: readonly Move[], place: PlaybackState, onChange: () => void) {
    super(puzzle, { ...place, offset: 0n });
    this.moves = moves;
    this.totalMoves = BigInt(moves.length);
    this.#onChange = onChange;
    this.seek(place.offset);
  }

  play(): void {
    if (this.remaining === 0n) this.restart();
    this.paused = false;
    this.speedometer.interrupt();
    this.#schedule(FIRST_MOVE_MS);
  }

  pause(): void {
    this.paused = true;
    this.#schedule();
  }

  stepForward(): void {
    this.paused = true;
    this.#make(1);
  }

  seek(offset: bigint): void {
    if (offset < 0n || offset > this.moves.length) return;
    const here = Number(this.offset);
    const there = Number(offset);
    for (const move of this.moves.slice(here, there)) this.board.apply(move);
    for (const { disk, from, to } of this.moves.slice(there, here).reverse()) {
      this.board.apply({ disk, from: to, to: from });
    }
    this.offset = this.boardOffset = offset;
    this.lastMove = null;
    this.#schedule();
  }

  setRate(rate: Rate): void {
    this.rate = rate;
    this.speedometer.reset();
    this.#schedule();
  }

  close(): void {
    this.#next.clear();
  }

  protected movesAt(offset: bigint, count: number): Move[] {
    return this.moves.slice(Number(offset), Number(offset) + count);
  }

  #make(count: number): void {
    this.advance(this.movesAt(this.offset, count));
    this.offset = this.boardOffset;
    this.#schedule();
  }

  #schedule(waitMs = Math.max(TICK_MS, intervalMs(this.rate))): void {
    if (this.remaining === 0n) this.paused = true;
    const since = performance.now();
    const due = (): number => Math.round((performance.now() - since) / intervalMs(this.rate));
    if (this.paused) this.#next.clear();
    else this.#next.set(waitMs, () => this.#make(Math.max(1, Math.min(BATCH_MOVES, due()))));
    this.#onChange();
  }
}

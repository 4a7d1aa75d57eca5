import type { Rate } from '../protocol/limits.js';
import { Board } from '../puzzle/board.js';
import { atMost } from '../puzzle/count.js';
import type { Move } from '../puzzle/move.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { rulesOf } from '../puzzle/rules.js';
import { lastMoves, RECENT_MOVES, type NumberedMove } from './recent.js';
import { Speedometer } from './speed.js';

/** The offset, the speed and the pause of a playback. */
export interface PlaybackState {
  readonly offset: bigint;
  readonly rate: Rate;
  readonly paused: boolean;
}

/**
 * Plays moves on a board, with the usual playback controls. Each control updates this object at
 * once.
 */
export abstract class Playback implements PlaybackState {
  readonly puzzle: Puzzle;
  readonly speedometer = new Speedometer();

  /**
   * The offset that the controls have asked for. `boardOffset` catches up when the service answers.
   */
  offset: bigint;
  rate: Rate;
  paused: boolean;

  board: Board;
  boardOffset = 0n;
  /** It is null until the length of the solution is known. */
  totalMoves: bigint | null = null;
  /**
   * The move that led to the current board, and its time by `performance.now()`. It is null after a
   * jump.
   */
  lastMove: { readonly move: Move; readonly at: number } | null = null;

  constructor(puzzle: Puzzle, { offset, rate, paused }: PlaybackState) {
    this.puzzle = puzzle;
    this.offset = offset;
    this.rate = rate;
    this.paused = paused;
    this.board = new Board(puzzle.from, rulesOf(puzzle));
  }

  get remaining(): bigint | null {
    return this.totalMoves === null ? null : this.totalMoves - this.boardOffset;
  }

  /** The last few moves before the board's position, oldest first. */
  get recent(): NumberedMove[] {
    const count = atMost(RECENT_MOVES, this.boardOffset);
    const first = this.boardOffset - BigInt(count);
    return lastMoves(this.movesAt(first, count), first);
  }

  /** Plays on, or starts again if at the end. */
  abstract play(): void;
  abstract pause(): void;
  /** Pauses, and makes one move. */
  abstract stepForward(): void;
  /** Jumps without changing the pause. An offset that is out of range is ignored. */
  abstract seek(offset: bigint): void;
  abstract setRate(rate: Rate): void;
  abstract close(): void;
  protected abstract movesAt(offset: bigint, count: number): Move[];

  toggle(): void {
    if (this.paused) this.play();
    else this.pause();
  }

  stepBack(): void {
    if (!this.paused) this.pause();
    this.seek(this.offset - 1n);
  }

  restart(): void {
    this.seek(0n);
  }

  /** Carries out the moves that follow the board's position. */
  protected advance(moves: readonly Move[]): void {
    const move = moves.at(-1);
    const at = performance.now();
    for (const each of moves) this.board.apply(each);
    this.boardOffset += BigInt(moves.length);
    this.speedometer.count(moves.length, at);
    if (move) this.lastMove = { move, at };
  }
}

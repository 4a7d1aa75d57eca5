// What all readers have in common.
import type { AnyPuzzle } from '../../puzzle/puzzle.js';
import type { Excerpt } from './excerpt.js';
import type { Refusal } from './refusal.js';
import type { Replay } from './replay.js';

/** What a body is read for. */
export interface Task {
  readonly puzzle: AnyPuzzle;
  /** How many pegs the puzzle has. */
  readonly pegs: number;
  readonly firstPeg: number | undefined;
  /** In lower case. Empty when none are given. */
  readonly pegNames: readonly string[];
  /** Whether someone wants the graded moves, and so will spend memory on them. */
  readonly keepsMoves: boolean;
}

export interface Outcome {
  readonly replay: Replay;
  readonly skippedLines: number;
  readonly stoppedAt?: Excerpt;
  readonly refusal?: Refusal;
}

/** Grades text, a piece at a time. */
export interface Reader {
  /** Whether the rest of the text can no longer change the outcome. */
  readonly isDecided: boolean;
  write(piece: string): void;
  end(): Outcome;
}

/** How much of a body's start is kept, to try one reading after another and to learn its wording. */
export const OPENING_LENGTH = 8192;

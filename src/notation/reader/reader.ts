// What all readers have in common.
import type { AnyPuzzle } from '../../puzzle/puzzle.js';
import { quote } from '../../puzzle/wording.js';
import type { Excerpt } from './excerpt.js';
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

/** Why a body gets no verdict. */
export interface Refusal {
  readonly line: number;
  readonly detail: string;
  /** Set where moves past that line were read before it came under suspicion. */
  readonly movesBefore?: number;
  /** It names what the whole body is, and not just the first line that could not be read. */
  readonly isDiagnosis?: boolean;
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

export function refusalAt({ line, text }: Excerpt, reason: string): Refusal {
  return { line, detail: `Cannot read line ${line}, at ${quote(text)}: ${reason}` };
}

export function notUtf8(line: number): Refusal {
  return {
    line,
    detail: `The body is not UTF-8 text: line ${line} holds bytes of another encoding, or the U+FFFD that replaces them. Save it as UTF-8, and send it uncompressed.`,
  };
}

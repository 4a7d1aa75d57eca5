import type { AnyPuzzle } from '../puzzle/puzzle.js';
import { PuzzleError } from '../puzzle/puzzle-error.js';
import { rulesOf } from '../puzzle/rules.js';
import type { Grade } from '../solver/grader.js';
import { wouldExtractHelp } from './reader/answers/advice.js';
import { AnswerReader } from './reader/answers/answer-reader.js';
import { JsonStringReader } from './reader/documents/json-string.js';
import { PlainReader } from './reader/documents/plain-reader.js';
import { parsePegNames } from './reader/peg-names.js';
import type { Reader, Task } from './reader/reader.js';
import type { Refusal } from './reader/refusal.js';
import type { ListedMove } from './reader/replay.js';

export type { ListedMove };

export interface VerifyOptions {
  /** The number of peg A, where pegs are numbers that do not show how they count. */
  readonly firstPeg?: number;
  /** Grade the last list within a whole answer. */
  readonly extract?: boolean;
  /** The list's own names for A, B, C and so on, with commas between them. */
  readonly pegNames?: string;
  /** At the end, hears each graded move, the illegal one included. They are kept until then. */
  readonly onMove?: (move: ListedMove) => void;
}

/** Which part of the body was graded. Lines count from 1. */
export interface Reading {
  readonly firstLine: number | null;
  readonly lastLine: number | null;
  readonly skippedLines: number;
  readonly stoppedAt: { readonly line: number; readonly text: string } | null;
}

export interface ListGrade extends Grade {
  readonly read: Reading;
}

export class UnreadableMoves extends Error {
  override readonly name = 'UnreadableMoves';
  readonly code = 'unreadable-moves';

  constructor(
    detail: string,
    readonly line: number,
    readonly legalMoves: number,
    /** The option that the message advises, if any. */
    readonly option?: 'pegNames' | 'extract',
  ) {
    super(detail);
  }
}

/** The readers hold one piece at a time, so a long text is cut up for them. */
const PIECE_LENGTH = 2 ** 16;

/** Grades a body as it arrives, in flat memory. */
export class Verifier {
  readonly #task: Task;
  readonly #onMove: VerifyOptions['onMove'];
  readonly #decoder = new TextDecoder();
  readonly #document: PlainReader | AnswerReader;
  readonly #reader: Reader;

  /** Throws a `PuzzleError` for wrong `pegNames`. */
  constructor(puzzle: AnyPuzzle, { firstPeg, extract, pegNames, onMove }: VerifyOptions) {
    const pegs = rulesOf(puzzle).pegs.length;
    const names = pegNames === undefined ? [] : parsePegNames(pegNames, pegs);
    this.#task = { puzzle, pegs, firstPeg, pegNames: names, keepsMoves: onMove !== undefined };
    this.#onMove = onMove;
    this.#document = extract ? new AnswerReader(this.#task) : new PlainReader(this.#task);
    this.#reader = new JsonStringReader(this.#document);
  }

  /** Whether the rest of the body can no longer change the result. */
  get isDecided(): boolean {
    return this.#reader.isDecided;
  }

  write(piece: string | Uint8Array): void {
    const text = typeof piece === 'string' ? piece : this.#decoder.decode(piece, { stream: true });
    for (let start = 0; start < text.length && !this.isDecided; start += PIECE_LENGTH) {
      this.#reader.write(text.slice(start, start + PIECE_LENGTH));
    }
  }

  /** Throws `UnreadableMoves`, or a `PuzzleError` when `firstPeg` is needed. */
  end(): ListGrade {
    this.write(this.#decoder.decode());
    const { replay, skippedLines, stoppedAt = null, refusal } = this.#reader.end();
    const grade = replay.grade();
    for (const move of replay.moves.slice(0, refusal?.movesBefore)) this.#onMove?.(move);

    if (refusal) {
      const legalMoves = Math.min(grade.legalMoves, refusal.movesBefore ?? Infinity);
      throw this.#errorOf(refusal, legalMoves);
    }
    if (replay.needsFirstPeg) {
      const numbers = (first: number): string =>
        Array.from({ length: this.#task.pegs }, (_, peg) => first + peg).join(', ');
      throw new PuzzleError(
        'firstPeg',
        `The pegs are numbers that do not show how they count. Say which: firstPeg=0 for ${numbers(0)}, or firstPeg=1 for ${numbers(1)}.`,
      );
    }
    const { firstLine, lastLine } = replay;
    return { ...grade, read: { firstLine, lastLine, skippedLines, stoppedAt } };
  }

  #errorOf({ detail, line, cause }: Refusal, legalMoves: number): UnreadableMoves {
    if (cause === 'unknown-names') return new UnreadableMoves(detail, line, legalMoves, 'pegNames');
    const document = this.#document;
    if (document instanceof PlainReader && wouldExtractHelp(document.opening, line, this.#task)) {
      const advice = 'If this is prose around a list, add extract=true.';
      return new UnreadableMoves(`${detail} ${advice}`, line, legalMoves, 'extract');
    }
    return new UnreadableMoves(detail, line, legalMoves);
  }
}

import type { Feedback, ReadPart } from '../feedback/feedback.js';
import { PuzzleError } from '../puzzle/puzzle-error.js';
import type { AnyPuzzle } from '../puzzle/puzzle.js';
import { rulesOf } from '../puzzle/rules.js';
import type { Grade } from '../solver/grader.js';
import { JsonString } from './cut/json-string.js';
import { Finder } from './finder.js';
import type { Passage } from './lex/record.js';
import { List } from './list.js';
import { parsePegNames } from './peg-names.js';
import type { ListedMove } from './readings/replay.js';
import { Records } from './records.js';
import type { Refusal } from './refusal.js';
import type { Task } from './task.js';

export type { ListedMove, Passage };

export interface VerifyOptions {
  /** The number of peg A, where pegs are numbers that do not show how they count. */
  readonly firstPeg?: number;
  /** Grade the last list within a whole answer. */
  readonly extract?: boolean;
  /** The list's own names for A, B, C and so on, with commas between them. */
  readonly pegNames?: string;
  /** Keep the graded moves, at a cost in memory. */
  readonly keepsMoves?: boolean;
}

export interface ListGrade extends Grade {
  readonly read: ReadPart;
  readonly feedback: Feedback;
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

/** A long text is cut up, so that reading can stop once the result is sure. */
const PIECE_LENGTH = 2 ** 16;

const BROKEN_STRING: Refusal = {
  line: 1,
  detail: 'The body begins as one JSON string, but does not go on as one. Send the text itself.',
  movesBefore: Infinity,
};

/** Grades a body as it arrives, in flat memory. */
export class Verifier {
  /** What could not be read, once `end` has refused the body. */
  unread: Passage | undefined;
  /** After `end`, with `keepsMoves`: those that were graded, the illegal one included. */
  moves: ListedMove[] = [];

  readonly #task: Task;
  readonly #decoder = new TextDecoder();
  readonly #string = new JsonString();
  readonly #records: Records;
  readonly #list: List | Finder;

  /** Throws a `PuzzleError` for wrong `pegNames`. */
  constructor(puzzle: AnyPuzzle, options: VerifyOptions) {
    const { firstPeg, extract = false, keepsMoves = false } = options;
    const pegs = rulesOf(puzzle).pegs.length;
    const pegNames = options.pegNames === undefined ? [] : parsePegNames(options.pegNames, pegs);
    const task = { puzzle, pegs, firstPeg, pegNames, extract, keepsMoves };
    this.#task = task;
    this.#list = extract
      ? new Finder(task, (text) => this.#records.lexer.lex(text))
      : new List(task);
    this.#records = new Records(task, this.#list);
  }

  /** Whether the rest of the body can no longer change the result. */
  get isDecided(): boolean {
    return this.#list.isDecided || this.#string.isBroken;
  }

  write(piece: string | Uint8Array): void {
    const text = typeof piece === 'string' ? piece : this.#decoder.decode(piece, { stream: true });
    for (let start = 0; start < text.length && !this.isDecided; start += PIECE_LENGTH) {
      this.#records.rows.write(this.#string.unwrap(text.slice(start, start + PIECE_LENGTH), false));
    }
  }

  /** Throws `UnreadableMoves`, or a `PuzzleError` when `firstPeg` is needed. */
  end(): ListGrade {
    const isBroken = this.#string.isBroken && !this.#list.isDecided;
    this.#records.rows.write(this.#string.unwrap(this.#decoder.decode(), true));
    this.#records.end();
    const outcome = this.#list.end();
    const { replay, usedLines, textLines = this.#records.textLines, stoppedAt = null } = outcome;
    const refusal = isBroken ? BROKEN_STRING : outcome.refusal;
    const grade = replay.grade();
    this.moves = replay.moves.slice(0, refusal?.movesBefore);

    if (refusal) {
      const { detail, line, option, movesBefore, passage } = refusal;
      this.unread = passage;
      throw new UnreadableMoves(detail, line, Math.min(grade.legalMoves, movesBefore), option);
    }
    if (outcome.needsFirstPeg) throw this.#askForFirstPeg();
    const { firstLine, lastLine, wrongBoardLine } = replay;
    const skippedLines = Math.max(0, textLines - usedLines);
    const read = { firstLine, lastLine, skippedLines, stoppedAt, wrongBoardLine };
    return { ...grade, read, feedback: replay.feedback(grade, read) };
  }

  #askForFirstPeg(): PuzzleError {
    const numbers = (first: number): string =>
      Array.from({ length: this.#task.pegs }, (_, peg) => first + peg).join(', ');
    return new PuzzleError(
      'firstPeg',
      `The pegs are numbers that do not show how they count. Say which: firstPeg=0 for ${numbers(0)}, or firstPeg=1 for ${numbers(1)}.`,
    );
  }
}

import type { Attempt } from '../puzzle/board.js';
import { ALL_PEGS } from '../puzzle/peg.js';
import { PuzzleError } from '../puzzle/puzzle-error.js';
import type { AnyPuzzle } from '../puzzle/puzzle.js';
import { Grader, type Grade } from '../solver/grader.js';
import { AnswerReader } from './reader/answer-reader.js';
import { DocumentReader } from './reader/document-reader.js';
import { parsePegNames } from './reader/peg-names.js';
import { hasNumberedPegs } from './reader/parser.js';
import type { MoveSink, Reader, ReadMove, Unreadable } from './reader/reader.js';

export interface VerifyOptions {
  /** The number of peg A, where pegs are written as numbers. */
  readonly firstPeg?: number;
  /** Grade the last list within a whole answer. */
  readonly extract?: boolean;
  /** The list's own names for A, B, C and so on, with commas between them. */
  readonly pegNames?: string;
  /** Hears each move as it is graded, the illegal one included. */
  readonly onMove?: (move: ListedMove) => void;
  /** The moves heard so far were a draft, which a later list replaces. */
  readonly onRestart?: () => void;
}

/** A move of the list, with its pegs as letters where the puzzle has them. */
export interface ListedMove extends Attempt {
  readonly line: number;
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
  readonly line: number;

  constructor(
    { line, detail }: Unreadable,
    readonly legalMoves: number,
  ) {
    super(detail);
    this.line = line;
  }
}

/** Moves are graded this many at a time. A list that began in this piece waits for its end. */
const BATCH_MOVES = 128;

/** Grades a body as its bytes arrive, in flat memory. */
export class Verifier {
  readonly #options: VerifyOptions;
  readonly #decoder = new TextDecoder();
  readonly #reader: Reader;
  readonly #grader: Grader;
  #moves: ReadMove[] = [];
  #firstLine: number | null = null;
  #lastLine: number | null = null;
  #isRestarted = false;
  #lacksFirstPeg = false;
  #unreadable: Unreadable | undefined;
  #doubt: Unreadable | undefined;

  constructor(puzzle: AnyPuzzle, options: VerifyOptions) {
    if (options.pegNames !== undefined) parsePegNames(options.pegNames, puzzle.pegs ?? 3);
    this.#options = options;
    this.#grader = new Grader(puzzle);
    const sink: MoveSink = {
      restart: (): void => {
        this.#moves = [];
        this.#isRestarted = true;
      },
      add: (move): void => {
        // Drafts within one piece then cost no board of their own.
        if (this.#moves.push(move) >= BATCH_MOVES && !this.#isRestarted) this.#gradeBatch();
      },
    };
    this.#reader = options.extract ? new AnswerReader(sink) : new DocumentReader(sink);
  }

  /** Whether the rest of the body can no longer change the result. */
  get isDecided(): boolean {
    return this.#unreadable !== undefined || (!this.#options.extract && this.#isStuck);
  }

  get #isStuck(): boolean {
    return this.#lacksFirstPeg || this.#grader.hasFault;
  }

  write(piece: string | Uint8Array): void {
    this.#read(typeof piece === 'string' ? piece : this.#decoder.decode(piece, { stream: true }));
  }

  /** Throws `UnreadableMoves`, or a `PuzzleError` when `firstPeg` is needed. */
  end(): ListGrade {
    this.#read(`${this.#decoder.decode()}\n`);
    if (!this.isDecided) this.#unreadable = this.#reader.end();

    if (this.#lacksFirstPeg) {
      throw new PuzzleError(
        'firstPeg',
        'The pegs are written as numbers. Say how they count: firstPeg=0 for 0, 1, 2, or firstPeg=1 for 1, 2, 3.',
      );
    }
    const grade = this.#grader.grade();
    if (this.#doubt && grade.fault?.reason === 'wrong-disk') {
      throw new UnreadableMoves(this.#doubt, grade.legalMoves);
    }
    // An illegal move settles a plain list, but in an answer it may belong to a draft.
    if (this.#unreadable && (this.#options.extract || !grade.fault)) {
      throw new UnreadableMoves(this.#unreadable, grade.legalMoves);
    }
    const read = {
      firstLine: this.#firstLine,
      lastLine: this.#lastLine,
      skippedLines: 0,
      stoppedAt: null,
    };
    return { ...grade, read };
  }

  #read(piece: string): void {
    if (this.isDecided) return;
    this.#unreadable = this.#reader.read(piece);
    this.#gradeBatch();
  }

  #gradeBatch(): void {
    if (this.#isRestarted) {
      this.#grader.restart();
      if (this.#firstLine !== null) this.#options.onRestart?.();
      this.#firstLine = this.#lastLine = null;
      this.#isRestarted = this.#lacksFirstPeg = false;
    }
    for (const move of this.#moves) {
      if (this.#isStuck) break;
      this.#play(move);
      this.#doubt = move.doubt;
    }
    this.#moves = [];
  }

  #play(move: ReadMove): void {
    const { firstPeg } = this.#options;
    if (!hasNumberedPegs(move)) {
      this.#grade(move);
    } else if (firstPeg === undefined) {
      this.#lacksFirstPeg = true;
    } else {
      const peg = (number: string): string => ALL_PEGS[Number(number) - firstPeg] ?? number;
      this.#grade({ ...move, from: peg(move.from), to: peg(move.to) });
    }
  }

  #grade({ disk, from, to, line }: ListedMove): void {
    this.#firstLine ??= line;
    this.#lastLine = line;
    this.#grader.play({ disk, from, to });
    this.#options.onMove?.({ disk, from, to, line });
  }
}

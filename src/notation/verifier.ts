import { StringDecoder } from 'node:string_decoder';
import type { Attempt } from '../puzzle/board.js';
import { PEGS } from '../puzzle/peg.js';
import { PuzzleError } from '../puzzle/puzzle-error.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { Grader, type Grade } from '../solver/grader.js';
import { AnswerReader } from './reader/answer-reader.js';
import { DocumentReader } from './reader/document-reader.js';
import { hasNumberedPegs } from './reader/parser.js';
import type { MoveSink, Reader, ReadMove, Unreadable } from './reader/reader.js';

export interface VerifyOptions {
  /** The number of peg A, where pegs are written as numbers. */
  readonly firstPeg?: number;
  /** Grade the last list within a whole answer. */
  readonly extract?: boolean;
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
  readonly #decoder = new StringDecoder('utf8');
  readonly #reader: Reader;
  readonly #grader: Grader;
  #moves: ReadMove[] = [];
  #isRestarted = false;
  #lacksFirstPeg = false;
  #unreadable: Unreadable | undefined;
  #doubt: Unreadable | undefined;

  constructor(puzzle: Puzzle, options: VerifyOptions) {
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

  write(bytes: Buffer): void {
    this.#read(this.#decoder.write(bytes));
  }

  /** Throws `UnreadableMoves`, or a `PuzzleError` when `firstPeg` is needed. */
  end(): Grade {
    this.#read(`${this.#decoder.end()}\n`);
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
    return grade;
  }

  #read(piece: string): void {
    if (this.isDecided) return;
    this.#unreadable = this.#reader.read(piece);
    this.#gradeBatch();
  }

  #gradeBatch(): void {
    if (this.#isRestarted) {
      this.#grader.restart();
      this.#isRestarted = this.#lacksFirstPeg = false;
    }
    for (const move of this.#moves) {
      if (this.#isStuck) break;
      this.#play(move);
      this.#doubt = move.doubt;
    }
    this.#moves = [];
  }

  #play(move: Attempt): void {
    const { firstPeg } = this.#options;
    if (!hasNumberedPegs(move)) {
      this.#grader.play(move);
    } else if (firstPeg === undefined) {
      this.#lacksFirstPeg = true;
    } else {
      const peg = (number: string): string => PEGS[Number(number) - firstPeg] ?? number;
      this.#grader.play({ disk: move.disk, from: peg(move.from), to: peg(move.to) });
    }
  }
}

// Plays a list's moves, and checks the positions that it shows.
import { Causes } from '../../feedback/causes.js';
import { feedbackOn, type Feedback, type ReadPart } from '../../feedback/feedback.js';
import type { Attempt } from '../../puzzle/board.js';
import { largestMisplaced, pegOf, towerPeg, type Position } from '../../puzzle/position.js';
import { Grader, type Grade } from '../../solver/grader.js';
import { passageOf, type Entry, type Passage } from '../lex/record.js';
import type { Task } from '../task.js';

/** A move, and where it stands. */
export type ListedMove = Attempt & Passage;

/** A number that is no disk shows it within this many moves. */
const EARLY_MOVES = 3;

export class Replay {
  /** How many moves the list has, those after a fault included. */
  length = 0;
  firstLine: number | null = null;
  lastLine: number | null = null;
  /** The first line whose position is not the replay's. */
  wrongBoardLine: number | null = null;
  /** The graded moves, if the task keeps them. */
  readonly moves: ListedMove[] = [];

  readonly causes: Causes;

  readonly #task: Task;
  readonly #grader: Grader;
  /** Plays the pegs alone, for as long as a number may have been taken for a disk in error. */
  #withoutDisks: Grader | undefined;
  /** A position that is right only if the next move leads to it. */
  #foretold: { position: Position; line: number } | undefined;
  #showsPositionsBelow = false;
  #lengthAtCheck = 0;

  constructor(task: Task) {
    this.#task = task;
    this.#grader = new Grader(task.puzzle);
    this.causes = new Causes(task.puzzle);
  }

  get hasFault(): boolean {
    return this.#grader.hasFault;
  }

  get position(): Position {
    return this.#grader.position;
  }

  get fewestMoves(): bigint {
    return this.#grader.fewestMoves;
  }

  get passes(): boolean {
    return !this.hasFault && this.position === this.#task.puzzle.to;
  }

  /** Whether it is legal, and ends as a finished list does: at the goal, or with one tower. */
  get isComplete(): boolean {
    if (this.hasFault || this.length === 0) return false;
    const { position } = this;
    return (
      position === this.#task.puzzle.to ||
      (position !== this.#task.puzzle.from && !!towerPeg(position))
    );
  }

  /** Whether the fault may be no more than a number that is not a disk's. */
  get isDiskInDoubt(): boolean {
    return this.hasFault && this.#withoutDisks?.hasFault === false;
  }

  get passesWithoutDisks(): boolean {
    return this.isDiskInDoubt && this.#withoutDisks?.position === this.#task.puzzle.to;
  }

  grade(): Grade {
    return this.#grader.grade();
  }

  feedback(grade: Grade, read: ReadPart): Feedback {
    const { fewestMoves: moves, isProven, departure } = this.#grader;
    const cause = this.causes.causeOf(grade);
    return feedbackOn({
      puzzle: this.#task.puzzle,
      best: { moves, isProven },
      grade,
      departure,
      cause,
      read,
    });
  }

  play(move: Attempt, entry: Entry, isDiskGuessed = false): void {
    if (this.length === 0 && isDiskGuessed) this.#withoutDisks = new Grader(this.#task.puzzle);
    if (this.#withoutDisks?.hasFault === false)
      this.#withoutDisks.play({ from: move.from, to: move.to });
    this.length++;
    this.causes.play(move);
    if (this.hasFault) return;
    if (this.#task.keepsMoves) this.moves.push({ ...move, ...passageOf(entry) });

    this.#grader.play(move);
    this.firstLine ??= entry.line;
    this.lastLine = entry.line;
    if (this.length === EARLY_MOVES && !this.hasFault) this.#withoutDisks = undefined;
    if (this.#foretold) this.settleForetold();
  }

  /** Plays the move that leads to a position. False if no single move does. */
  playTo(position: Position, entry: Entry): boolean {
    if (this.hasFault) return true;
    const before = this.position;
    if (position.length !== before.length) return false;
    const disk = largestMisplaced(before, position);
    if (disk === 0) return true;
    const smaller = position.length - disk + 1;
    if (position.slice(smaller) !== before.slice(smaller)) return false;
    this.play({ disk, from: pegOf(before, disk), to: pegOf(position, disk) }, entry);
    return true;
  }

  /** Checks a position that stands below a move, or above the next one. */
  check(position: Position, line: number): void {
    // Below a solution, only the last of a position for each move is its own. Others look back.
    const looksBack = this.passes && this.#lengthAtCheck !== this.length - 1;
    this.#lengthAtCheck = this.length;
    if (this.length === 0 || looksBack || this.hasFault || this.wrongBoardLine !== null) return;
    if (position.length === this.#task.puzzle.disks && position === this.position)
      this.#showsPositionsBelow = true;
    else if (this.#showsPositionsBelow || this.#foretold)
      this.wrongBoardLine = this.#foretold?.line ?? line;
    else this.#foretold = { position, line };
  }

  /** Call this after the next move, or at the list's end. */
  settleForetold(): void {
    const foretold = this.#foretold;
    if (foretold && !this.hasFault && foretold.position !== this.position)
      this.wrongBoardLine ??= foretold.line;
    this.#foretold = undefined;
  }
}

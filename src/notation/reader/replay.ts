import type { Attempt } from '../../puzzle/board.js';
import { Grader, type Grade } from '../../solver/grader.js';
import { askForNames, byLetter, isLetter, isNumber, namingOf, type Naming } from './peg-names.js';
import type { Task } from './reader.js';
import type { Refusal } from './refusal.js';

/** A move, and the line that it stands on. */
export interface ListedMove extends Attempt {
  readonly line: number;
}

/** To miss the first move, or to take a title or a count for one, makes one of this many illegal. */
export const EARLY_MOVES = 3;

/** A list has this many moves in which to show how it names its pegs. */
const MOST_WAITING = 1000;

/** Grades one list, whose moves come with their pegs and disks as they were written. */
export class Replay {
  /** As written, graded or not. */
  firstMove: ListedMove | undefined;
  /** How many moves have been added. */
  length = 0;
  firstLine: number | null = null;
  lastLine: number | null = null;
  fault: Grade['fault'] = null;
  /** Set when a peg's name cannot be understood. */
  refusal: Refusal | undefined;
  needsFirstPeg = false;
  /** The graded moves, if the task keeps them. */
  readonly moves: ListedMove[] = [];

  readonly #task: Task;
  #grader: Grader | undefined;
  #naming: Naming | undefined;
  readonly #names = new Set<string>();
  /** The moves that wait for the naming to show. */
  #waiting: ListedMove[] = [];

  /** A replay that takes the place of another takes over its grader, which is costly to make. */
  constructor(task: Task, replaced?: Replay) {
    this.#task = task;
    this.#grader = replaced && replaced.#grader;
    this.#grader?.restart();
  }

  /** Whether further moves would change nothing. */
  get isOver(): boolean {
    return this.fault !== null || this.refusal !== undefined || this.needsFirstPeg;
  }

  get earlyFault(): Grade['fault'] {
    return this.fault && this.fault.index < EARLY_MOVES ? this.fault : null;
  }

  add(move: Attempt, line: number): void {
    if (this.isOver) return;
    this.length++;
    if (this.#naming) return this.#play(move, line, this.#naming);

    this.firstMove ??= { ...move, line };
    this.#waiting.push({ ...move, line });
    const known = this.#names.size;
    this.#names.add(move.from).add(move.to);
    if (this.#names.size > known) this.#naming = namingOf([...this.#names], this.#task);
    if (this.#naming) this.#playWaiting(this.#naming);
    else if (this.#waiting.length === MOST_WAITING) this.end();
  }

  /** No more moves come, so those that wait are graded or refused. */
  end(): void {
    const [first] = this.#waiting;
    if (!first) return;
    if (isNumber(first.from)) {
      this.needsFirstPeg = true;
    } else if (isLetter(first.from) && this.#names.size !== this.#task.pegs) {
      // Too few or too many letters to be the names of the pegs: the first is just a wrong one.
      this.#playWaiting(byLetter);
    } else {
      this.#refuseNames(first.line);
    }
    this.#waiting = [];
  }

  grade(): Grade {
    return (this.#grader ??= new Grader(this.#task.puzzle)).grade();
  }

  /** Whether the list is legal and ends as a finished one does: at the goal, or with one tower. */
  isComplete(): boolean {
    const { fault, position } = this.grade();
    const { from, to } = this.#task.puzzle;
    return !fault && (position === to || (position !== from && new Set(position).size === 1));
  }

  /** Whether there is so little of the list that other lines may hold the real one. */
  endsEarly(): boolean {
    const isShort = this.length < EARLY_MOVES && !this.isComplete();
    return isShort || this.earlyFault !== null || this.needsFirstPeg;
  }

  #playWaiting(naming: Naming): void {
    for (const move of this.#waiting) if (!this.isOver) this.#play(move, move.line, naming);
    this.#waiting = [];
  }

  #play(written: Attempt, line: number, naming: Naming): void {
    const from = naming(written.from);
    const to = naming(written.to);
    if (from === undefined || to === undefined) {
      this.#names.add(written.from).add(written.to);
      return this.#refuseNames(line);
    }
    const countsFromZero = this.firstMove?.disk === 0;
    const disk = countsFromZero && written.disk !== undefined ? written.disk + 1 : written.disk;

    const grader = (this.#grader ??= new Grader(this.#task.puzzle));
    grader.play({ disk, from, to });
    if (grader.hasFault) this.fault = grader.grade().fault;
    this.firstLine ??= line;
    this.lastLine = line;
    if (this.#task.keepsMoves) this.moves.push({ disk, from, to, line });
  }

  #refuseNames(line: number): void {
    this.refusal = askForNames([...this.#names], line, this.#task);
  }
}

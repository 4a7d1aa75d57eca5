import type { Attempt } from '../../../puzzle/board.js';
import type { Excerpt } from '../excerpt.js';
import type { Task } from '../reader.js';
import { Replay, type ListedMove } from '../replay.js';

/** An answer may have thousands of short drafts, and none of them should cost a board. */
const MOST_HELD = 256;

/** Where a list stands in an answer. */
export interface Span {
  readonly startLine: number;
  readonly endLine: number;
  /** How many of the lines between them are its own. */
  readonly lines: number;
  /** How many moves it has. */
  readonly length: number;
}

/** One of an answer's lists. It is graded only once it is long, or known to be the last. */
export class Draft implements Span {
  readonly startLine: number;
  endLine: number;
  lines = 0;
  length = 0;
  stoppedAt: Excerpt | undefined;

  readonly #task: Task;
  readonly #held: ListedMove[] = [];
  /** Its own, or until it needs one, that of an earlier draft, whose grader it will take over. */
  #replay: Replay | undefined;
  #isGraded = false;

  constructor(task: Task, startLine: number, earlier: Draft | undefined) {
    this.#task = task;
    this.startLine = this.endLine = startLine;
    this.#replay = earlier && earlier.#replay;
  }

  add(move: Attempt, line: number): void {
    if (++this.length > MOST_HELD) this.replay().add(move, line);
    else this.#held.push({ disk: move.disk, from: move.from, to: move.to, line });
  }

  /** This spends the earlier drafts. */
  replay(): Replay {
    if (this.#isGraded && this.#replay) return this.#replay;
    const replay = new Replay(this.#task, this.#replay);
    for (const move of this.#held.splice(0)) replay.add(move, move.line);
    this.#isGraded = true;
    return (this.#replay = replay);
  }
}

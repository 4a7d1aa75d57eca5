import type { Attempt } from '../../../puzzle/board.js';
import type { Excerpt } from '../excerpt.js';
import { isStack } from '../lines/boards.js';
import type { Outcome, Task } from '../reader.js';
import { positionsNotMoves } from '../refusal.js';
import { Replay, type ListedMove } from '../replay.js';
import { refused, type FoundList } from './found-list.js';

/** An answer may have thousands of short drafts, and none of them should cost a board. */
const MOST_HELD = 256;

/** A list in brackets, or a table. It is graded only once it is long, or known to be the last. */
export class Draft implements FoundList {
  readonly startLine: number;
  endLine: number;
  /** Its own lines, which leaves out any others among them. */
  lineCount = 0;
  moveCount = 0;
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
    if (++this.moveCount > MOST_HELD) this.#startGrading().add(move, line);
    else this.#held.push({ disk: move.disk, from: move.from, to: move.to, line });
  }

  end(answerLines: number): Outcome {
    const { stoppedAt } = this;
    const replay = this.#startGrading();
    replay.end();
    // `[[[3, 2, 1], [], []], …` stops at its first empty peg.
    const { firstMove, lastLine, fault } = replay;
    const isOneStack =
      this.moveCount === 1 && firstMove && isStack(firstMove) && (fault || !lastLine);
    if (isOneStack && stoppedAt?.text.includes('[]')) {
      return refused(positionsNotMoves(stoppedAt), this.#task);
    }
    return {
      replay,
      skippedLines: answerLines - this.lineCount,
      stoppedAt,
      refusal: replay.refusal,
    };
  }

  /** Takes over the grader of the earlier drafts, which are of no more use. */
  #startGrading(): Replay {
    if (this.#isGraded && this.#replay) return this.#replay;
    const replay = new Replay(this.#task, this.#replay);
    for (const move of this.#held.splice(0)) replay.add(move, move.line);
    this.#isGraded = true;
    return (this.#replay = replay);
  }
}

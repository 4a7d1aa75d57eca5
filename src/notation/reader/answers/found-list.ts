import type { Outcome, Task } from '../reader.js';
import type { Refusal } from '../refusal.js';
import { Replay } from '../replay.js';

/** One of an answer's lists. */
export interface FoundList {
  readonly startLine: number;
  readonly endLine: number;
  readonly moveCount: number;
  /** Grades it as the list of an answer that has so many lines, blank ones aside. */
  end(answerLines: number): Outcome;
}

export function refused(refusal: Refusal, task: Task): Outcome {
  return { replay: new Replay(task), skippedLines: 0, refusal };
}

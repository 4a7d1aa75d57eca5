import { PlainReader } from '../documents/plain-reader.js';
import type { Excerpt } from '../excerpt.js';
import { isNamed, type BodyLine, type Line } from '../lines/line.js';
import type { Surroundings } from '../lines/risk.js';
import { OPENING_LENGTH, type Outcome, type Task } from '../reader.js';
import type { Refusal } from '../refusal.js';
import { refused, type FoundList } from './found-list.js';

export interface AnswerLine extends BodyLine {
  /** How many moves it holds, if it is in a run. */
  readonly moves: number;
}

/** A list that is written as lines of moves. It is read only once it is long, or known to be the last. */
export class Run implements FoundList {
  readonly startLine: number;
  endLine: number;
  /** Its own lines, which leaves out any others among them. */
  lineCount = 0;
  moveCount = 0;
  stoppedAt: Excerpt | undefined;
  /** Set when only part of one of its lines is known. */
  refusal: Refusal | undefined;
  /** Its last line. */
  sample: Line;

  readonly #task: Task;
  #held = '';
  #reader: PlainReader | undefined;
  /** The number at the start of its last line, as long as those numbers count the lines. */
  #count: number | undefined;

  constructor(task: Task, first: AnswerLine) {
    this.#task = task;
    this.startLine = this.endLine = first.number;
    this.sample = first;
    this.add(first);
  }

  get surroundings(): Surroundings {
    const hasNumberedPegs = this.sample.parts.filter(isNamed).length < 2;
    return {
      task: this.#task,
      sample: { ...this.sample, hasNumberedPegs },
      movesSoFar: this.moveCount,
    };
  }

  /** Whether its numbering goes on in this line. */
  countsOnIn(line: Line): boolean {
    return (
      this.#count !== undefined &&
      line.shape === this.sample.shape &&
      firstNumberIn(line) === this.#count + 1
    );
  }

  add(next: AnswerLine): void {
    const { number, text, moves } = next;
    this.#count = this.lineCount === 0 || this.countsOnIn(next) ? firstNumberIn(next) : undefined;
    // Empty lines in place of the others keep the line numbers right.
    for (; this.endLine < number; this.endLine++) this.#write('\n');
    this.#write(text);
    this.lineCount++;
    this.moveCount += moves;
    this.sample = next;
    this.stoppedAt = undefined;
  }

  end(answerLines: number): Outcome {
    const { stoppedAt, refusal } = this;
    if (refusal) return refused(refusal, this.#task);
    this.#write('\n');
    return { ...this.#flush().end(), skippedLines: answerLines - this.lineCount, stoppedAt };
  }

  #write(text: string): void {
    this.#held += text;
    if (this.#held.length >= OPENING_LENGTH) this.#flush();
  }

  #flush(): PlainReader {
    this.#reader ??= new PlainReader(this.#task, this.startLine);
    this.#reader.write(this.#held);
    this.#held = '';
    return this.#reader;
  }
}

function firstNumberIn({ parts }: Line): number | undefined {
  const number = parts.find(({ kind }) => kind === 'number');
  return number && Number(number.text);
}

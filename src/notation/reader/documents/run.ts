import type { Excerpt } from '../excerpt.js';
import { isNamed, type Line } from '../printout/line.js';
import type { Surroundings } from '../printout/other-lines.js';
import { OPENING_LENGTH, type Outcome, type Task } from '../reader.js';
import type { Span } from './draft.js';
import { PlainReader } from './plain-reader.js';

export interface AnswerLine {
  readonly number: number;
  readonly text: string;
  readonly line: Line;
  /** How many moves it holds, if it is in a run. */
  readonly moves: number;
}

/** A list that an answer writes as lines of moves. It is read only once it is long, or known to be the last. */
export class Run implements Span {
  readonly startLine: number;
  endLine: number;
  lines = 0;
  length = 0;
  stoppedAt: Excerpt | undefined;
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
    this.sample = first.line;
    this.add(first);
  }

  get surroundings(): Surroundings {
    const { sample, length } = this;
    return { sample, hasNumberedPegs: sample.parts.filter(isNamed).length < 2, movesSoFar: length };
  }

  /** Whether its numbering goes on in this line. */
  countsOnIn({ line }: AnswerLine): boolean {
    return (
      this.#count !== undefined &&
      line.shape === this.sample.shape &&
      firstNumberIn(line) === this.#count + 1
    );
  }

  add(next: AnswerLine): void {
    const { number, text, line, moves } = next;
    this.#count = this.lines === 0 || this.countsOnIn(next) ? firstNumberIn(line) : undefined;
    // Empty lines in place of the others keep the line numbers right.
    for (; this.endLine < number; this.endLine++) this.#write('\n');
    this.#write(text);
    this.lines++;
    this.length += moves;
    this.sample = line;
    this.stoppedAt = undefined;
  }

  end(): Outcome {
    this.#write('\n');
    return this.#flush().end();
  }

  #write(text: string): void {
    this.#held += text;
    if (this.#held.length >= OPENING_LENGTH) this.#flush();
  }

  #flush(): PlainReader {
    this.#reader ??= new PlainReader(this.#task, this.startLine - 1);
    this.#reader.write(this.#held);
    this.#held = '';
    return this.#reader;
  }
}

function firstNumberIn({ parts }: Line): number | undefined {
  const number = parts.find(({ kind }) => kind === 'number');
  return number && Number(number.text);
}

import { lineParser, type Line } from '../lines/line.js';
import { SkippedLines } from '../lines/skipped-lines.js';
import { OPENING_LENGTH, type Task } from '../reader.js';
import type { Refusal } from '../refusal.js';
import type { Replay } from '../replay.js';

/** Titles must end well within the opening, so that another reader can still be tried. */
const LONGEST_TITLES = OPENING_LENGTH / 2;
const MOST_TITLES = 100;

/** A line that the grammar could not read, and why. */
interface StrayLine {
  /** Undefined where no title or total can stand, as within a list's brackets. */
  readonly text: string | undefined;
  readonly refusal: Refusal;
}

/** The lines above a list and below it. Each method returns a refusal if there is cause for one. */
export class Margins {
  /** Whether any line was passed over, but for a table's titles. */
  hasStrays = false;

  readonly #task: Task;
  readonly #replay: Replay;
  readonly #parse: (text: string) => Line;
  /** They wait for the first move, which shows what half a move would look like. */
  #titles: StrayLine[] = [];
  #titlesLength = 0;
  #skipped: SkippedLines | undefined;
  #firstBelow: Refusal | undefined;

  constructor(task: Task, replay: Replay) {
    this.#task = task;
    this.#replay = replay;
    this.#parse = lineParser(task);
  }

  /** Set while no move has followed the titles, or when a verdict cannot stand without a line. */
  get refusal(): Refusal | undefined {
    return this.#titles[0]?.refusal ?? this.#skipped?.refusal;
  }

  passOver(line: StrayLine): Refusal | undefined {
    if (this.#skipped) {
      this.hasStrays = true;
      this.#firstBelow ??= line.refusal;
      return this.#judge(line) && this.#firstBelow;
    }
    this.#titles.push(line);
    this.#titlesLength += line.text?.length ?? 0;
    const isTooMuch = this.#titlesLength > LONGEST_TITLES || this.#titles.length > MOST_TITLES;
    return isTooMuch ? this.refusal : undefined;
  }

  /** Whatever stands above a table's header is a title. */
  noteHeader(): void {
    this.#titles = [];
  }

  /** A list with other lines between its moves is left to the reader of printouts. */
  noteMove(text: string, hasNumberedPegs: boolean): Refusal | undefined {
    if (this.#skipped) return this.#firstBelow;
    const sample = { ...this.#parse(text), hasNumberedPegs };
    this.#skipped = new SkippedLines(this.#task, this.#replay, [sample]);
    this.hasStrays = this.#titles.length > 0;
    return this.#titles
      .splice(0)
      .map((title) => this.#judge(title))
      .find((refusal) => refusal !== undefined);
  }

  #judge({ text, refusal }: StrayLine): Refusal | undefined {
    return text === undefined ? refusal : this.#skipped?.passOver(this.#parse(text), refusal);
  }
}

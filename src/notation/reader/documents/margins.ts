import type { Attempt } from '../../../puzzle/board.js';
import { hasNumberedPegs } from '../grammar/parser.js';
import { lineParser, type Line } from '../printout/line.js';
import { mayHideMove, riskOf, type Risk, type Surroundings } from '../printout/other-lines.js';
import { OPENING_LENGTH, type Refusal, type Task } from '../reader.js';
import type { Replay } from '../replay.js';

/** Titles must end well within the opening, so that another reading can still be tried. */
const LONGEST_TITLES = OPENING_LENGTH / 2;
const MOST_TITLES = 100;

/** A line that the grammar could not read, and why. */
export interface StrayLine {
  /** Undefined where no title or total can stand, as within a list's brackets. */
  readonly text: string | undefined;
  readonly refusal: Refusal;
}

/** Judges the lines above a list and below it. Each method returns a refusal if there is cause for one. */
export class Margins {
  /** Whether any line above the list was passed over. */
  hasTitles = false;
  /** Set when a title may hide the first move. */
  ifEarlyFault: Refusal | undefined;

  readonly #task: Task;
  readonly #replay: Replay;
  readonly #parse: (text: string) => Line;
  /** They wait for the first move, which shows what half a move would look like. */
  #titles: StrayLine[] = [];
  #titlesLength = 0;
  #list: Omit<Surroundings, 'movesSoFar'> | undefined;
  #firstBelow: Refusal | undefined;
  #unclear: Refusal | undefined;

  constructor(task: Task, replay: Replay) {
    this.#task = task;
    this.#replay = replay;
    this.#parse = lineParser(task);
  }

  get firstTitle(): Refusal | undefined {
    return this.#titles[0]?.refusal;
  }

  passOver(line: StrayLine): Refusal | undefined {
    if (!this.#list) {
      this.#titles.push({ ...line, refusal: { ...line.refusal, movesBefore: 0 } });
      this.#titlesLength += line.text?.length ?? 0;
      const isTooMuch = this.#titlesLength > LONGEST_TITLES || this.#titles.length > MOST_TITLES;
      return isTooMuch ? this.firstTitle : undefined;
    }
    const risk = this.#riskOf(line);
    this.#firstBelow ??= line.refusal;
    if (risk === 'unclear') this.#unclear ??= line.refusal;
    return risk === 'move' ? this.#firstBelow : undefined;
  }

  /** Whatever stands above a table's header is a title. */
  noteHeader(): void {
    this.#titles = [];
  }

  /** A list with other lines between its moves is left to the reader of printouts. */
  noteMove(move: Attempt, textOfLine: () => string): Refusal | undefined {
    if (this.#replay.length > 1) return this.#firstBelow;
    // The second move is the better sample, as it follows no prompt.
    this.#list = { sample: this.#parse(textOfLine()), hasNumberedPegs: hasNumberedPegs(move) };
    const titles = this.#titles.splice(0);
    const around = { ...this.#list, movesSoFar: 0 };
    this.hasTitles ||= titles.length > 0;
    this.ifEarlyFault ??= titles.findLast(({ text = '' }) =>
      mayHideMove(this.#parse(text), around, this.#task),
    )?.refusal;
    return titles.find((title) => this.#riskOf(title) === 'move')?.refusal ?? this.#firstBelow;
  }

  end(): Refusal | undefined {
    const isSettled = !this.#unclear || this.#replay.isComplete();
    return this.firstTitle ?? (isSettled ? undefined : this.#unclear);
  }

  #riskOf({ text }: StrayLine): Risk {
    if (text === undefined || !this.#list) return 'move';
    const around = { ...this.#list, movesSoFar: this.#replay.length };
    return riskOf(this.#parse(text), around, this.#task);
  }
}

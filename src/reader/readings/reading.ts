import type { Attempt } from '../../puzzle/board.js';
import { pegOf } from '../../puzzle/position.js';
import type { Layout, Written } from '../learn/layout.js';
import { FRAME, type Entry } from '../lex/record.js';
import { askForNames, type Naming } from '../peg-names.js';
import { refusalAt, type Excerpt, type Refusal } from '../refusal.js';
import type { Task } from '../task.js';
import { Replay } from './replay.js';

export interface Outcome {
  readonly replay: Replay;
  /** How many lines of text the list takes. */
  readonly usedLines: number;
  /** Of how many, where the count ends before the body does. */
  readonly textLines?: number;
  readonly stoppedAt?: Excerpt;
  /** The most moves that an earlier draft in the same wording had. */
  readonly longestDraft?: number;
  readonly refusal?: Refusal;
  readonly needsFirstPeg?: boolean;
}

export function noMoves(task: Task, refusal?: Refusal): Outcome {
  return { replay: new Replay(task), usedLines: 0, refusal };
}

/** A position that is only aimed at. */
export const GOAL = /^\W*(?:the )?(?:goal|target|desired)\b/i;

/** Plays the entries of a list whose layout is known. */
export abstract class Reading {
  protected readonly task: Task;
  protected replay: Replay;
  protected refusal: Refusal | undefined;
  protected usedLines = 0;
  #lastUsed = 0;

  constructor(task: Task) {
    this.task = task;
    this.replay = new Replay(task);
  }

  get isDecided(): boolean {
    return this.refusal !== undefined;
  }

  add(entry: Entry): void {
    if (this.isDecided) return;
    if (entry.record === FRAME) this.use(entry);
    else this.read(entry);
  }

  abstract end(): Outcome;

  protected abstract read(entry: Entry): void;

  protected use({ textLines, span }: Entry): void {
    if (textLines > this.#lastUsed) this.usedLines += span;
    this.#lastUsed = textLines;
  }

  protected refuse(entry: Entry, reason: string): void {
    this.refusal = refusalAt(entry, reason, this.replay.length);
  }
}

/** What the readings of moves share: naming their pegs and disks, and checking their positions. */
export abstract class MovesReading extends Reading {
  protected readonly layout: Layout;
  readonly #naming: Naming;
  /** 1 where the list counts its disks from 0. */
  #diskShift: number | undefined;

  constructor(task: Task, layout: Layout, naming: Naming) {
    super(task);
    this.layout = layout;
    this.#naming = naming;
  }

  protected read(entry: Entry): void {
    const { position, text } = entry.record;
    const written = this.layout.moveIn(entry);
    if (written) this.readMove(written, entry);
    else this.readOther(entry);
    if (position !== undefined && !GOAL.test(text)) this.replay.check(position, entry.line);
  }

  protected abstract readMove(written: Written, entry: Entry): void;

  protected abstract readOther(entry: Entry): void;

  /** Undefined, with the refusal set, where a peg's name is not understood. */
  protected attemptOf(written: Written, line: number): Attempt | undefined {
    const shift = (this.#diskShift ??= written.disk === 0 ? 1 : 0);
    const disk = written.disk === undefined ? undefined : written.disk + shift;
    const from = this.#pegOf(written.from ?? written.disk ?? 0, shift);
    const to = this.#pegOf(written.to, shift);
    if (from !== undefined && to !== undefined) return { disk, from, to };
    const names = [written.from, written.to].filter((end) => typeof end === 'string');
    if (!this.replay.hasFault)
      this.refusal = askForNames(
        [...new Set([...this.layout.names, ...names])],
        line,
        this.task,
        this.replay.length,
      );
    return undefined;
  }

  /** A disk stands for the peg that it is on. One that the puzzle lacks is looked for under the smallest. */
  #pegOf(end: string | number, shift: number): string | undefined {
    if (typeof end === 'string') return this.#naming(end);
    const { position } = this.replay;
    return pegOf(position, end + shift >= 1 && end + shift <= position.length ? end + shift : 1);
  }

  /** A move as the list writes them, for a message. */
  protected get example(): string {
    return this.layout.sample.text.trim().replace(/\s+/g, ' ').replace(/\.$/, '').slice(0, 60);
  }
}

// The start of a list, which is all of it that is ever kept.
import { Board, type Attempt } from '../puzzle/board.js';
import type { AnyPeg } from '../puzzle/peg.js';
import { rulesOf } from '../puzzle/rules.js';
import { columnsOf, type Columns } from './learn/columns.js';
import { writtenOf } from './learn/layout.js';
import { FRAME, type Entry, type Lexed } from './lex/record.js';
import { namingOf, type Naming } from './peg-names.js';
import type { Task } from './task.js';

const MOST_ENTRIES = 1000;
const MOST_CHARACTERS = 16_384;

export class Opening {
  readonly entries: Entry[] = [];
  /** Set when it ended early, at an illegal move. */
  naming: Naming | undefined;
  #characters = 0;
  #lookout: Lookout | undefined;

  constructor(task: Task, mayEndEarly: boolean) {
    if (mayEndEarly) this.#lookout = new Lookout(task);
  }

  /** True when it holds all that there is to learn from. */
  add(entry: Entry): boolean {
    this.entries.push(entry);
    this.#characters += entry.record.text.length;
    const seen = entry.record === FRAME ? 'legal' : this.#lookout?.see(entry.record);
    if (seen === 'unclear') this.#lookout = undefined;
    if (seen === 'illegal') this.naming = this.#lookout?.naming;
    const isFull = this.entries.length === MOST_ENTRIES || this.#characters > MOST_CHARACTERS;
    return isFull || seen === 'illegal';
  }
}

/** Follows a body that is plain moves from its first line, so that a fault is answered at once. */
class Lookout {
  naming: Naming | undefined;
  readonly #task: Task;
  readonly #board: Board<AnyPeg>;

  readonly #names = new Set<string>();
  /** Numbered pegs wait until they show how they count. */
  readonly #waiting: Attempt[] = [];
  /** 1 where the list counts its disks from 0. */
  #diskShift: number | undefined;
  #first: Lexed | undefined;
  #columns: Columns | undefined;

  constructor(task: Task) {
    this.#task = task;
    this.#board = new Board(task.puzzle.from, rulesOf(task.puzzle));
  }

  see(record: Lexed): 'legal' | 'illegal' | 'unclear' {
    const { notation, shape, form, wording, blanks } = record;
    const mayBeDrawn = form === 'line' && wording === ' # # #';
    if (!notation || shape !== (this.#first ??= record).shape || mayBeDrawn || form === 'comment')
      return 'unclear';
    this.#columns ??= columnsOf([record], this.#task);
    const move = this.#columns && writtenOf(blanks, this.#columns);
    if (typeof move?.from !== 'string' || typeof move.to !== 'string') return 'unclear';

    // A number with no label may yet turn out to be the step.
    const disk = blanks.some(({ label }) => label === 'disk') ? move.disk : undefined;
    this.#diskShift ??= disk === 0 ? 1 : 0;
    this.#waiting.push({
      from: move.from,
      to: move.to,
      disk: disk === undefined ? disk : disk + this.#diskShift,
    });
    this.naming ??= namingOf([...this.#names.add(move.from).add(move.to)], this.#task);
    return this.naming ? this.#play(this.naming) : 'legal';
  }

  #play(naming: Naming): 'legal' | 'illegal' | 'unclear' {
    for (const written of this.#waiting.splice(0)) {
      const [from, to] = [naming(written.from), naming(written.to)];
      if (!from || !to) return 'unclear';
      if (!this.#board.play({ disk: written.disk, from, to })) return 'illegal';
    }
    return 'legal';
  }
}

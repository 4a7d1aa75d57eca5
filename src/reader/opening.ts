// The start of a list, which is all of it that is ever kept.
import { Board } from '../puzzle/board.js';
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
  readonly #columnsByShape = new Map<string, Columns | undefined>();
  readonly #names = new Set<string>();
  /** Numbered pegs wait until they show how they count. */
  readonly #waiting: [from: string, to: string][] = [];
  #notation: string | undefined;

  constructor(task: Task) {
    this.#task = task;
    this.#board = new Board(task.puzzle.from, rulesOf(task.puzzle));
  }

  see(record: Lexed): 'legal' | 'illegal' | 'unclear' {
    const { notation, shape, blanks } = record;
    // Three bare numbers may be a row of a drawing.
    if (!notation || notation !== (this.#notation ??= notation) || shape === 'line: # # #')
      return 'unclear';
    if (!this.#columnsByShape.has(shape))
      this.#columnsByShape.set(shape, columnsOf([record], this.#task));
    const columns = this.#columnsByShape.get(shape);
    const move = columns && writtenOf(blanks, columns);
    if (typeof move?.from !== 'string' || typeof move.to !== 'string' || record.isComment)
      return 'unclear';

    this.#waiting.push([move.from, move.to]);
    this.naming ??= namingOf([...this.#names.add(move.from).add(move.to)], this.#task);
    return this.naming ? this.#play(this.naming) : 'legal';
  }

  #play(naming: Naming): 'legal' | 'illegal' | 'unclear' {
    for (const ends of this.#waiting.splice(0)) {
      const [from, to] = ends.map(naming);
      if (!from || !to) return 'unclear';
      const move = this.#board.judge({ from, to });
      if ('reason' in move) return 'illegal';
      this.#board.apply(move);
    }
    return 'legal';
  }
}

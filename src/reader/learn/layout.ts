// Which of a list's records are its moves, learned from its opening.
import type { Blank, Entry, Lexed } from '../lex/record.js';
import type { Task } from '../task.js';
import { columnsOf, type Columns } from './columns.js';
import { statementsIn, type Statement } from './statements.js';

/** A move as it was written. An end that is a number is a disk, for the peg that this is on. */
export interface Written {
  readonly disk: number | undefined;
  readonly from: string | number | undefined;
  readonly to: string | number;
  readonly step: number | undefined;
  readonly isDiskGuessed: boolean;
}

const MOST_SHAPES = 64;

/** What the moves of one list have in common. */
export function keyOf({ notation, shape }: Lexed): string {
  return notation ?? shape;
}

export class Layout {
  /** A move in the list's commonest wording. */
  readonly sample: Lexed;
  /** The kind of its pegs. */
  readonly pegKind: Blank['kind'];
  /** How strongly the opening speaks for it, and in how many records. */
  readonly weight: number;
  readonly rows: number;
  /** Its pegs as they are written, in the order in which they appear, and the first one's line. */
  readonly names: string[];
  readonly firstLine: number;

  readonly #task: Task;
  readonly #columnsByShape = new Map<string, Columns | undefined>();
  /** The last record before the others, if it is the first move too: after a prompt, or in other words. */
  readonly #oddFirst: { entry: Entry; move: Written } | undefined;

  /** @param key That of the moves, if it is known already. */
  static learn(entries: readonly Entry[], task: Task, key?: string): Layout | undefined {
    const statements = statementsIn(entries, task);
    const [main] = statements
      .filter(({ sample }) => !key || keyOf(sample) === key)
      .sort((one, other) => other.weight - one.weight);
    return main && new Layout(entries, statements, main, task);
  }

  private constructor(
    entries: readonly Entry[],
    statements: Statement[],
    main: Statement,
    task: Task,
  ) {
    const sample = (this.sample = main.sample);
    this.pegKind = (sample.blanks[main.columns.to] as Blank).kind;
    this.weight = main.weight;
    this.rows = main.entries.length;
    this.#task = task;
    const own = statements.filter(
      (each) => each === main || keyOf(each.sample) === keyOf(sample) || takeTurns(main, each),
    );
    for (const each of own) this.#columnsByShape.set(each.sample.shape, each.columns);
    const before = entries.slice(
      0,
      entries.findIndex(({ record }) => this.#columnsOf(record)),
    );
    const entry = before.findLast(
      ({ record }) => record.blanks.length > 1 && /\p{L}/u.test(record.text),
    );
    const move = entry && this.#moveAtEndOf(entry.record, own);
    this.#oddFirst = move && { entry, move };

    const ends = entries.map((each) => this.moveIn(each)).flatMap((each) => [each?.from, each?.to]);
    this.names = [...new Set(ends)].filter((end) => typeof end === 'string');
    this.firstLine = entries.find((each) => this.moveIn(each))?.line ?? 1;
  }

  moveIn(entry: Entry): Written | undefined {
    const columns = this.#columnsOf(entry.record);
    if (columns) return writtenOf(entry.record.blanks, columns);
    return entry === this.#oddFirst?.entry ? this.#oddFirst.move : undefined;
  }

  #columnsOf(record: Lexed): Columns | undefined {
    const known = this.#columnsByShape.get(record.shape);
    if (known || !record.notation || record.notation !== this.sample.notation) return known;
    const columns = columnsOf([record], this.#task);
    if (this.#columnsByShape.size < MOST_SHAPES) this.#columnsByShape.set(record.shape, columns);
    return columns;
  }

  #moveAtEndOf(record: Lexed, statements: Statement[]): Written | undefined {
    const { blanks, wording, notation, text, form } = record;
    // A line that says how many disks there are is a title, whatever it ends with.
    if (form === 'comment' || /\d dis[ck]\w*s\b/.test(text)) return undefined;
    const hasMark = /[:?>][^:?>]*[\p{L}\p{N}]/u.test(text.replace(/[-=]+>/g, ''));
    for (const { sample, columns } of statements) {
      // A prompt ends in a mark, or runs into the move's first word.
      const hasPrompt = hasMark || !wording.endsWith(sample.wording);
      if (hasPrompt && wording.endsWith(sample.wording.trimStart())) {
        return writtenOf(blanks.slice(-sample.blanks.length), columns);
      }
    }
    const { sample } = this;
    const mayDiffer = notation && sample.words.length > 0 && sample.blanks[0]?.label !== 'step';
    const columns = mayDiffer ? columnsOf([record], this.#task) : undefined;
    return columns && blanks[columns.to]?.kind === this.pegKind
      ? writtenOf(blanks, columns)
      : undefined;
  }
}

export function writtenOf(blanks: readonly Blank[], columns: Columns): Written {
  const { disk, from, to, step, isDiskGuessed } = columns;
  return {
    disk: disk === undefined ? undefined : Number(blanks[disk]?.value),
    from: from === undefined ? undefined : endOf(blanks[from] as Blank),
    to: endOf(blanks[to] as Blank),
    step: step === undefined ? undefined : Number(blanks[step]?.value),
    isDiskGuessed,
  };
}

function endOf({ kind, value }: Blank): string | number {
  return kind === 'disk' ? Number(value) : value;
}

/** The smallest disk may have a wording of its own. A move that is printed twice is not two. */
function takeTurns(main: Statement, other: Statement): boolean {
  if (!['known', 'worded'].includes(other.kind) || other.columns.from === undefined) return false;
  const moves = [main, other]
    .flatMap(({ entries, columns }) =>
      entries.map(({ line, record }) => ({ line, record, ...writtenOf(record.blanks, columns) })),
    )
    .sort((one, two) => one.line - two.line);
  const repeats = moves.filter(
    ({ from, to }, at) => from === moves[at - 1]?.from && to === moves[at - 1]?.to,
  );
  const alternate = moves.every(({ record }, at) => record.shape !== moves[at - 1]?.record.shape);
  return alternate && moves.length > 2 && 2 * repeats.length < moves.length - 1;
}

// Which of a list's records are its moves, learned from its opening.
import { MOST_BLANKS } from '../lex/blanks.js';
import type { Blank, Entry, Lexed } from '../lex/record.js';
import type { Task } from '../task.js';
import { columnsOf, type Columns } from './columns.js';

/** A move as it was written. An end that is a number is a disk, for the peg that this is on. */
export interface Written {
  readonly disk: number | undefined;
  readonly from: string | number | undefined;
  readonly to: string | number;
  readonly step: number | undefined;
  readonly isDiskGuessed: boolean;
}

interface Table {
  readonly entries: Entry[];
  readonly columns: Columns;
  readonly weight: number;
}

const MOST_SHAPES = 64;

/** One record alone may be a title, so the first of a shape counts for less than the others. */
const LONE_DISCOUNT = 0.7;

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
    const tables = tablesOf(entries, task);
    const [main] = tables
      .filter(({ entries: [first] }) => !key || keyOf((first as Entry).record) === key)
      .sort((one, other) => other.weight - one.weight);
    return main && new Layout(entries, tables, main, task);
  }

  private constructor(entries: readonly Entry[], tables: Table[], main: Table, task: Task) {
    const sample = (this.sample = (main.entries[0] as Entry).record);
    this.pegKind = (sample.blanks[main.columns.to] as Blank).kind;
    this.weight = main.weight;
    this.rows = main.entries.length;
    this.#task = task;
    for (const table of tables) {
      const { shape, notation } = (table.entries[0] as Entry).record;
      const isKin = notation !== undefined && notation === sample.notation;
      if (table === main || isKin || takeTurns(main, table))
        this.#columnsByShape.set(shape, table.columns);
    }
    const before = entries.slice(
      0,
      entries.findIndex(({ record }) => this.#columnsOf(record)),
    );
    const entry = before.findLast(
      ({ record }) => record.blanks.length > 1 && /\p{L}/u.test(record.text),
    );
    const move = entry && this.#moveAtEndOf(entry.record);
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

  #moveAtEndOf(record: Lexed): Written | undefined {
    const { blanks, shape, notation, text, isComment } = record;
    // A line that says how many disks there are is a title, whatever it ends with.
    if (isComment || /\d dis[ck]s\b/.test(text)) return undefined;
    for (const [known, columns] of this.#columnsByShape) {
      const wording = known.slice(known.indexOf(':') + 2);
      // A prompt ends in a mark, or runs into the move's first word.
      const hasPrompt =
        /[:?>]./.test(text.replace(/[-=]+>/g, '')) || !shape.endsWith(` ${wording}`);
      if (!columns || !shape.endsWith(wording) || !hasPrompt) continue;
      return writtenOf(blanks.slice(-(wording.match(/[@#]/g) ?? []).length), columns);
    }
    const columns = notation && this.sample.words.length > 0 && columnsOf([record], this.#task);
    const isAlike =
      columns && blanks[columns.to]?.kind === this.pegKind && !/numbered/.test(keyOf(this.sample));
    return isAlike ? writtenOf(blanks, columns) : undefined;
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

function tablesOf(entries: readonly Entry[], task: Task): Table[] {
  const byShape = new Map<string, Entry[]>();
  for (const entry of entries) {
    const { shape, blanks, isBroken, stack, notation } = entry.record;
    if (blanks.length < 2 || blanks.length > MOST_BLANKS || isBroken || (stack && !notation))
      continue;
    const same = byShape.get(shape);
    if (same) same.push(entry);
    else byShape.set(shape, [entry]);
  }
  return [...byShape.values()].flatMap((rows) => {
    const records = rows.map(({ record }) => record);
    const columns = weightOf(records, task) > 0 && columnsOf(records, task);
    return columns
      ? { entries: rows, columns, weight: weightOf(records, task) * (rows.length - LONE_DISCOUNT) }
      : [];
  });
}

/** How much each of these records looks like a move, and not like a title, a trace or a drawing. */
function weightOf(records: Lexed[], task: Task): number {
  const [{ notation, words, blanks, isComment, isKnown, text, shape }] = records as [Lexed];
  if (isComment) return notation ? 0.1 : 0;
  if (words.length === 0) {
    const hasTwoZeros = ({ blanks: row }: Lexed): boolean =>
      row.filter(({ value }) => value === '0').length > 1;
    const isDrawing =
      shape.startsWith('line') &&
      records.length > 2 &&
      records.filter(hasTwoZeros).length > records.length / 4;
    return notation && !isDrawing ? 1 : 0;
  }
  if (notation) return 4;
  if (isKnown && !blanks.some(({ label }) => label === 'to')) return 0;
  // Alone, a line in unknown words is prose, unless one move is all that could be expected.
  const hasSigns =
    words.includes('->') || (blanks.length > 2 && !isKnown && task.puzzle.disks === 2);
  if (records.length === 1 && task.puzzle.disks > 1 && !hasSigns) return 0;
  if (
    records.length > 2 &&
    records.every((record) => record.text === text) &&
    !words.includes('->') &&
    blanks.length < 3
  )
    return 0.9;
  const isTrace =
    blanks.some(({ label }) => label === 'count') ||
    blanks.filter(({ kind }) => kind !== 'number').length > 2;
  return isTrace ? 1.2 : 3;
}

/** The smallest disk may have a wording of its own. A move that is printed twice is not two. */
function takeTurns(main: Table, other: Table): boolean {
  const moves = [main, other]
    .flatMap((table) =>
      table.entries.map((entry) => ({
        table,
        entry,
        ...writtenOf(entry.record.blanks, table.columns),
      })),
    )
    .sort((one, two) => one.entry.line - two.entry.line);
  const isEcho = (at: number): boolean =>
    moves[at]?.from === moves[at - 1]?.from && moves[at]?.to === moves[at - 1]?.to;
  const alternate = moves.every((move, at) => move.table !== moves[at - 1]?.table);
  const echoes = moves.filter((_, at) => isEcho(at)).length;
  const isLikeMain =
    other.weight / (other.entries.length - LONE_DISCOUNT) > 2 && other.columns.from !== undefined;
  return alternate && isLikeMain && moves.length > 2 && echoes < moves.length / 2 - 0.5;
}

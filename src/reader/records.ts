// The first half of the pipeline: text is cut, lexed and joined into entries.
import { Chains } from './cut/chains.js';
import { Cutter, type Cuts } from './cut/cutter.js';
import { Locator } from './cut/locator.js';
import { Rows } from './cut/rows.js';
import { Table } from './lex/fields.js';
import { Joiner } from './lex/joiner.js';
import { Lexer } from './lex/lexer.js';
import { memoized, Repeats, sharingCounters } from './lex/memo.js';
import { Positions } from './lex/positions.js';
import { FRAME, type Entry, type Lexed, type Listener } from './lex/record.js';
import type { Task } from './task.js';

/** What a line of text holds. A header may be a move between role names, as `source,target` is. */
interface Line {
  readonly records: Lexed[];
  readonly table?: Table;
}

// oxlint-disable-next-line no-control-regex
const TERMINAL_CODE = /\x1b\[[\d;?]{0,32}[a-z]/gi;

/** The line under a Markdown header. */
const RULE = /^(?=.*-)(?=.*\|)[-|:\s]*$/;

export class Records implements Cuts {
  readonly rows = new Rows((row, isWhole) => this.#addRow(row, isWhole));
  readonly lexer: Lexer;
  /** As for an `Entry`. */
  textLines = 0;

  readonly #listener: Listener;
  readonly #isAnswer: boolean;
  readonly #cutter: Cutter;
  readonly #joiner: Joiner;
  readonly #locator: Locator | undefined;
  readonly #lex: (text: string) => Lexed;
  readonly #lexLine: (text: string) => Line;
  /** Set below a header. Null is a line that is no row. */
  #lexRow: ((text: string) => Lexed | null) | undefined;
  /** A header, until the next line shows that it is one. */
  #header: { table: Table; entry: Entry } | undefined;
  #isLineCounted = false;
  #row = '';
  readonly #items = new Repeats();
  /** Only those that were a whole row. */
  #lines = new Repeats();
  #lists = 0;
  #markers = 0;
  #brackets = 0;
  /** Once role names have been a move's values, they are no header. */
  #hasNamedMoves = false;

  constructor(task: Task, listener: Listener) {
    const chains = new Chains(task.pegs, task.pegNames);
    const positions = new Positions(task);
    const lexer = (this.lexer = new Lexer(task, positions));
    this.#listener = listener;
    this.#isAnswer = task.extract;
    this.#locator = task.keepsMoves ? new Locator() : undefined;
    this.#joiner = new Joiner(task, lexer, positions, (entry) => listener.add(entry));
    this.#cutter = new Cutter(this, chains, task.extract, (row, at) => positions.startsAt(row, at));
    const cutLine = (text: string): Line => {
      const found = positions.find(text);
      // A position's stacks would pass for a chain of tuples.
      const parts = chains.split(found?.rest ?? text);
      if (parts.length > 1)
        return { records: (found ? [...parts, found.text] : parts).map(this.#lex) };
      return { records: [lexer.lex(text, undefined, found ?? null)], table: Table.under(text) };
    };
    const countedItem = sharingCounters(task.pegNames, (text) => lexer.lex(text));
    const countedLine = sharingCounters(task.pegNames, (text) => {
      const { records, table } = cutLine(text);
      return records.length === 1 && !table ? records[0] : undefined;
    });
    this.#lex = memoized((text) => countedItem(text) ?? lexer.lex(text));
    this.#lexLine = memoized((text) => {
      const record = countedLine(text);
      return record ? { records: [record] } : cutLine(text);
    });
  }

  end(): void {
    this.rows.end();
    this.#cutter.end();
    this.#flush();
  }

  text(text: string, linesAbove = 0): void {
    if (!/\S/.test(text)) return;
    if (this.#header) this.#settleHeader(this.#header.table, text);
    const row = this.#lexRow?.(text);
    if (this.#lexRow && this.#isAnswer && (!row || row.isBroken)) this.#closeTable(!row);
    else if (row) return this.#addLine(row);

    const { records, table } = this.#lexLine(text);
    if (table && !this.#hasNamedMoves) {
      this.#header = { table, entry: this.#entry(records[0] as Lexed) };
      return;
    }
    for (const record of records) this.#addLine(record, linesAbove);
  }

  get likelyItem(): string | undefined {
    return this.#items.likeliest?.text;
  }

  item(text: string, linesAbove: number): void {
    const { likeliest } = this.#items;
    const record = likeliest?.text === text ? likeliest : this.#lex(text);
    this.#joiner.add(this.#entry(this.#items.add(record), linesAbove));
  }

  open(name: string): void {
    this.#flush();
    if (this.#lexRow) this.#closeTable(true);
    this.#brackets = ++this.#lists;
    this.#listener.open?.(name);
    this.#listener.add(this.#entry(FRAME));
  }

  close(isWhole: boolean): void {
    this.#flush();
    this.#brackets = -this.#markers;
    this.#listener.close?.(isWhole);
  }

  marker(text: string): void {
    this.#flush();
    if (this.#lexRow && this.#isAnswer) this.#closeTable(true);
    if (this.#brackets <= 0) this.#brackets = -++this.#markers;
    this.#listener.marker?.(text);
  }

  #addLine(record: Lexed, linesAbove = 0): void {
    if (record.text === this.#row) this.#lines.add(record);
    this.#joiner.add(this.#entry(record, linesAbove));
  }

  #addRow(row: string, isWhole: boolean): void {
    const { likeliest } = this.#lines;
    this.#row = row;
    this.#locator?.addRow(row, this.rows.line);
    if (
      row === likeliest?.text &&
      !this.#isLineCounted &&
      !this.#cutter.isInBrackets &&
      !this.#header
    ) {
      this.textLines++;
      return this.#joiner.add(this.#entry(this.#lines.add(likeliest)));
    }
    if (!this.#isLineCounted && !this.#cutter.isInBrackets && /\S/.test(row)) this.textLines++;
    this.#isLineCounted = !isWhole;
    this.#cutter.cut(row.includes('\x1b') ? row.replace(TERMINAL_CODE, '') : row, isWhole);
  }

  #entry(record: Lexed, linesAbove = 0): Entry {
    const line = this.rows.line - linesAbove;
    const column = this.#locator?.columnOf(record.text) ?? 0;
    return { record, line, column, textLines: this.textLines, span: 1, brackets: this.#brackets };
  }

  #settleHeader(table: Table, nextLine: string): void {
    const { entry } = this.#header as { entry: Entry };
    const row = this.lexer.lex(nextLine, table.fieldsOf(nextLine) ?? {});
    const isRow =
      RULE.test(nextLine) ||
      (row.shape.startsWith('fields') &&
        row.notation &&
        row.position === undefined &&
        !row.stack &&
        !hasNames(row));
    this.#hasNamedMoves = hasNames(entry.record) && !isRow;
    if (this.#hasNamedMoves) return this.#flush();
    this.#header = undefined;
    this.#flush();
    this.#listener.open?.(table.isPlain ? 'moves' : '');
    this.#listener.add({ ...entry, record: FRAME });
    this.#lines = new Repeats();
    this.#lexRow = memoized((text) => {
      const fields = table.fieldsOf(text);
      if (RULE.test(text)) return FRAME;
      return fields && !Table.under(text) ? this.lexer.lex(text, fields) : null;
    });
  }

  #closeTable(isWhole: boolean): void {
    this.#flush();
    this.#lexRow = undefined;
    this.#lines = new Repeats();
    this.#listener.close?.(isWhole);
  }

  #flush(): void {
    if (this.#header) this.#joiner.add(this.#header.entry);
    this.#header = undefined;
    this.#joiner.flush();
  }
}

function hasNames({ blanks }: Lexed): boolean {
  return blanks.filter(({ kind }) => kind === 'name').length > 1;
}

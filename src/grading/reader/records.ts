// The first half of the reader. It splits rows into records, lexes them, and joins those that span
// several lines.
import { Splitter, type SplitHandler } from './split/splitter.js';
import { Locator } from './split/locator.js';
import { tableUnder, type RowParser } from './lex/fields.js';
import { Joiner } from './lex/joiner.js';
import type { Lexer } from './lex/lexer.js';
import { lexerCacheOf, type LexerCache } from './lex/lexer-cache.js';
import { memoized, RecordPredictor } from './lex/memo.js';
import { EMPTY_RECORD, type Entry, type TextRecord } from './lex/record.js';
import type { ReadContext } from './context.js';

/** `|---|---|`, the line under a Markdown header. */
const RULE = /^(?=.*-)(?=.*\|)[-|:\s]*$/;

export class Records implements SplitHandler {
  /** Lexes a text as a single record. */
  readonly lex: (text: string) => TextRecord;
  /** The number of lines with text so far. */
  textLines = 0;

  readonly #lexer: Lexer;
  readonly #splitter: Splitter;
  readonly #joiner: Joiner;
  readonly #locator: Locator | undefined;
  readonly #lexLine: LexerCache['lexLine'];
  /** Set below a table's header. It returns null for a line that is not a row. */
  #lexRow: ((text: string) => TextRecord | null) | undefined;
  #lastRowLine = 0;
  /** A possible header, held back until the next line confirms it. */
  #header: { table: RowParser; entry: Entry } | undefined;
  /**
   * Set once a line such as `source,aux` has been read as a move. A later `source,target` is then
   * not a header.
   */
  #hasNamedMoves = false;
  #row = '';
  #line = 1;
  #isLineCounted = false;
  readonly #items = new RecordPredictor();
  /** The recent records that were each a whole row. */
  #lines = new RecordPredictor();
  /**
   * The current list in brackets. If its closing bracket is missing, it stays current until the
   * next text.
   */
  #brackets: Entry['brackets'];

  constructor(context: ReadContext, onEntry: (entry: Entry) => void) {
    const { chains, positions, lexer, lex, lexLine } = lexerCacheOf(context);
    this.lex = lex;
    this.#lexer = lexer;
    this.#lexLine = lexLine;
    this.#locator = context.keepsMoves ? new Locator() : undefined;
    this.#joiner = new Joiner(context, lexer, positions, onEntry);
    this.#splitter = new Splitter(this, chains, (row, at) => positions.startsAt(row, at));
  }

  addRow(row: string, line: number, isWhole: boolean): void {
    const { likeliest } = this.#lines;
    const beginsLine = !this.#isLineCounted && !this.#splitter.isInBrackets;
    this.#row = row;
    this.#line = line;
    this.#locator?.addRow(row, line);
    if (row === likeliest?.text && beginsLine && !this.#header && !this.#brackets) {
      this.textLines++;
      if (likeliest.form === 'fields') this.#lastRowLine = line;
      return this.#joiner.add(this.#entry(this.#lines.add(likeliest)));
    }
    if (beginsLine && /\S/.test(row)) this.textLines++;
    this.#isLineCounted = !isWhole;
    this.#splitter.cut(row, isWhole);
  }

  /** Emits everything that is held back. */
  flush(): void {
    this.#splitter.end();
    this.close(true);
  }

  text(text: string, linesAbove = 0): void {
    if (!/\S/.test(text)) return;
    if (this.#brackets) {
      this.#joiner.add(this.#entry({ ...EMPTY_RECORD, text, isBroken: true }));
      this.close(true);
    }
    if (this.#header) this.#settleHeader(this.#header.table, this.#header.entry, text);
    const row = this.#lexRow?.(text);
    if (row === EMPTY_RECORD) this.textLines--;
    if (row === EMPTY_RECORD) return;
    if (row && (row.notation || (this.#line === this.#lastRowLine + 1 && isDamagedRow(row)))) {
      this.#lastRowLine = this.#line;
      return this.#addLine(row);
    }
    const { records, table } = this.#lexLine(text);
    if (table && !this.#hasNamedMoves) {
      this.#header = { table, entry: this.#entry(records[0] as TextRecord) };
    } else for (const record of records) this.#addLine(record, linesAbove);
  }

  get likelyItem(): string | undefined {
    return this.#items.likeliest?.text;
  }

  item(text: string, linesAbove: number): void {
    const { likeliest } = this.#items;
    const record = likeliest?.text === text ? likeliest : this.lex(text);
    this.#joiner.add(this.#entry(this.#items.add(record), linesAbove));
  }

  open(isNamed: boolean): void {
    this.close(true);
    this.#brackets = { isNamed };
  }

  close(isWhole: boolean): void {
    if (this.#header) this.#joiner.add(this.#header.entry);
    this.#header = undefined;
    this.#joiner.flush();
    if (isWhole) this.#brackets = undefined;
  }

  marker(text: string): void {
    this.close(true);
    this.#joiner.add(this.#entry({ ...EMPTY_RECORD, text, form: 'marker' }));
  }

  #addLine(record: TextRecord, linesAbove = 0): void {
    if (record.text === this.#row) this.#lines.add(record);
    this.#joiner.add(this.#entry(record, linesAbove));
  }

  #entry(record: TextRecord, linesAbove = 0): Entry {
    const line = Math.max(1, this.#line - linesAbove);
    const column = this.#locator?.columnOf(record.text) ?? 0;
    return { record, line, column, textLines: this.textLines, span: 1, brackets: this.#brackets };
  }

  #settleHeader(table: RowParser, header: Entry, nextLine: string): void {
    const row = this.#lexer.lex(nextLine, table(nextLine) ?? {});
    const isMove = row.form === 'fields' && row.notation && row.position === undefined;
    const isRow = RULE.test(nextLine) || (isMove && !row.stack && !hasNames(row));
    this.#hasNamedMoves = hasNames(header.record) && !isRow;
    if (this.#hasNamedMoves) return this.close(true);
    // The header belongs to the list, so it does not count as a skipped line.
    this.#header = {
      table,
      entry: { ...header, record: { ...EMPTY_RECORD, text: header.record.text } },
    };
    this.close(true);
    this.textLines--;
    this.#lastRowLine = header.line;
    this.#lines = new RecordPredictor();
    this.#lexRow = memoized((text) => {
      const fields = table(text);
      if (RULE.test(text)) return EMPTY_RECORD;
      return fields && !tableUnder(text) ? this.#lexer.lex(text, fields) : null;
    });
  }
}

function hasNames({ tokens }: TextRecord): boolean {
  return tokens.filter(({ kind }) => kind === 'name').length > 1;
}

/**
 * Whether a line is a damaged row, such as `C,?` or `#DIV/0!,A,B`, and not other text such as
 * `Total,7`.
 */
function isDamagedRow({ isBroken, isKnown, tokens }: TextRecord): boolean {
  return !isBroken || isKnown || tokens.length > 1;
}

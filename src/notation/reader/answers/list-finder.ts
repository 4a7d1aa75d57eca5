import type { Attempt } from '../../../puzzle/board.js';
import { excerptAround, type Excerpt } from '../excerpt.js';
import { FieldFilter } from '../grammar/fields.js';
import { ListParser } from '../grammar/list.js';
import { withExample, type Parser, type Stage } from '../grammar/parser.js';
import { TableParser } from '../grammar/table.js';
import type { Task } from '../reader.js';
import { notUtf8, refusalAt, type Refusal } from '../refusal.js';
import { NEWLINE, OPEN_QUOTE } from '../tokens/symbols.js';
import type { Token } from '../tokens/token.js';
import type { Tokenizer } from '../tokens/tokenizer.js';
import { Draft } from './draft.js';
import type { Start, Starts } from './starts.js';

/** The list that is being read. */
interface Current {
  readonly start: Start;
  readonly parser: Parser;
  readonly firstStage: Stage;
  readonly draft: Draft;
  /** How many lines have had a token of it, and the last of them. */
  lines: number;
  line: number;
  moveLine: number;
  isNested: boolean;
}

/** Finds the last list in brackets, or table, that begins at one of the given starts. */
export class ListFinder {
  last: Draft | undefined;
  /** Why the last start led to no move. */
  failure: Refusal | undefined;
  /** Set when a list holds bytes that are not text, which would end it early. */
  undecodable: Refusal | undefined;

  readonly #task: Task;
  readonly #tokenizer: Tokenizer;
  readonly #starts: Starts;
  #current: Current | undefined;
  #rank = 0;
  #lastText = '';

  constructor(task: Task, tokenizer: Tokenizer, starts: Starts) {
    this.#task = task;
    this.#tokenizer = tokenizer;
    this.#starts = starts;
    tokenizer.mode = 'prose';
  }

  get hasList(): boolean {
    return this.last !== undefined || (this.#current?.draft.moveCount ?? 0) > 0;
  }

  write(piece: string): void {
    const tokenizer = this.#tokenizer;
    tokenizer.cursor.feed(piece);
    for (let token = tokenizer.next(); token && !this.undecodable; token = tokenizer.next()) {
      if (this.#current) this.#continue(this.#current, token);
      const start = this.#starts.accept(token, this.#current !== undefined);
      if (start) this.#begin(start);
    }
  }

  end(): void {
    const current = this.#current;
    if (current?.firstStage.end()) {
      current.draft.stoppedAt = { line: current.line, text: excerptAround(this.#lastText, '') };
    }
    this.#close();
  }

  #begin(start: Start): void {
    const current = this.#current;
    if (current && current.draft.moveCount > 0) this.#rank = current.start.rank;
    if (start.rank < this.#rank) return;
    this.#close();

    const { line } = this.#tokenizer;
    const parser = start.header
      ? new TableParser(start.header, this.#emit)
      : new ListParser(this.#emit);
    const firstStage = start.header ? parser : new FieldFilter(parser);
    if (!start.header) firstStage.accept({ kind: 'open', text: '[' });
    const draft = new Draft(this.#task, line, this.last);
    this.#current = {
      start,
      parser,
      firstStage,
      draft,
      lines: 1,
      line,
      moveLine: line,
      isNested: false,
    };
    this.#tokenizer.mode = 'list';
  }

  #continue(current: Current, token: Token): void {
    const tokenizer = this.#tokenizer;
    const { parser, firstStage, start } = current;
    if (token.kind === 'undecodable' && (this.#starts.areNamed || current.draft.moveCount > 0)) {
      this.undecodable = notUtf8(tokenizer.line);
    }
    if (token !== NEWLINE && tokenizer.line > current.line) {
      current.line = tokenizer.line;
      current.lines++;
    }
    if (token === NEWLINE && tokenizer.line === current.line) this.#lastText = tokenizer.lineText;
    if (parser.isBetweenMoves) current.moveLine = tokenizer.line;

    const error = firstStage.accept(token);
    if (error) return this.#breakOff(current, token, error);
    current.isNested ||= parser.brackets.length > 1;
    if (start.header || parser.brackets !== '') return;
    this.#extend(current);
    this.#close();
  }

  readonly #emit = (move: Attempt): void => {
    if (!this.#current) return;
    this.#current.draft.add(move, this.#current.moveLine);
    this.#extend(this.#current);
  };

  #extend({ draft, line, lines }: Current): void {
    draft.endLine = line;
    draft.lineCount = lines;
  }

  #breakOff(current: Current, token: Token, error: string): void {
    const { parser, draft, start } = current;
    if (!this.#starts.areNamed && !start.header && draft.moveCount === 0) return this.#close();
    const excerpt = this.#tokenizer.excerpt();
    const failure = withExample(error, parser.example);
    // A whole move still counts when the prose resumes on its line.
    const isProse =
      start.header !== undefined ||
      token.kind === 'word' ||
      token.kind === 'other' ||
      token.kind === 'bar';
    if (isProse && token !== OPEN_QUOTE) parser.accept(NEWLINE);

    if (draft.moveCount === 0) this.failure = refusalAt(excerpt, failure);
    if (!start.header || interruptsTable(excerpt, draft)) draft.stoppedAt = excerpt;
    // `[[3, 2], [1], []]` is a position.
    const isPosition =
      !this.#starts.areNamed && token.kind === 'close' && draft.moveCount < this.#task.pegs;
    if (isPosition) this.#current = undefined;
    this.#close();
  }

  #close(): void {
    const current = this.#current;
    this.#current = undefined;
    this.#tokenizer.mode = 'prose';
    if (!current || !this.#isList(current)) return;
    this.last = current.draft;
    this.#rank = current.start.rank;
  }

  /** Prose and code are full of brackets that hold one move, or what looks like one. */
  #isList({ draft, isNested, start }: Current): boolean {
    if (draft.moveCount !== 1 || this.#starts.areNamed) return draft.moveCount > 0;
    return (
      (isNested || start.header !== undefined) && (!this.last || this.#task.puzzle.disks === 1)
    );
  }
}

/** A table has no closing bracket: a blank line, a fence or a tag closes it. */
function interruptsTable({ line, text }: Excerpt, { endLine }: Draft): boolean {
  return (line <= endLine + 1 && !text.startsWith('</')) || /^(?:\.\.|…)/.test(text);
}

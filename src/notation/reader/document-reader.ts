import { Envelope } from './envelope.js';
import { HeaderFinder } from './header.js';
import { ListParser } from './list.js';
import { unknownColumn, withExample, type Emit, type Parser } from './parser.js';
import { Preamble } from './preamble.js';
import { notUtf8, unreadableAt, type MoveSink, type Reader, type Unreadable } from './reader.js';
import { TableParser } from './table.js';
import { Tokenizer } from './tokenizer.js';
import type { Token } from './vocabulary.js';

const MOST_TITLE_ROWS = 50;

const OPENING_ADVICE = 'If this is prose around a list, add extract=true.';

/** Reads a body that is a list of moves and nothing else. */
export class DocumentReader implements Reader {
  readonly #tokenizer = new Tokenizer();
  readonly #headers = new HeaderFinder();
  readonly #emit: Emit;
  /** Undefined for the rest of a row that could not be read. */
  #parser: Parser | undefined;
  #hasBegun = false;
  /** The first flaw. Before the list begins it may yet prove to be a title, if a header follows. */
  #flaw: Unreadable | undefined;
  #titleRows = 0;

  constructor(sink: MoveSink) {
    this.#emit = (move, doubt): void => {
      this.#hasBegun = true;
      if (this.#flaw) return;
      const { line } = this.#tokenizer;
      sink.add({ ...move, line, doubt: doubt ? unreadableAt(this.#tokenizer, doubt) : undefined });
    };
    this.#parser = this.#newParser();
  }

  read(piece: string): Unreadable | undefined {
    const tokenizer = this.#tokenizer;
    tokenizer.feed(piece);
    for (let token = tokenizer.next(); token; token = tokenizer.next()) {
      if (token.kind === 'undecodable') return notUtf8(tokenizer.line);
      const flaw = this.#parser?.accept(token);
      if (flaw) this.#fail(flaw);
      if (!this.#hasBegun) this.#seekHeader(token);
      if (this.#flaw && (this.#hasBegun || this.#titleRows > MOST_TITLE_ROWS)) return this.#flaw;
    }
    return undefined;
  }

  end(): Unreadable | undefined {
    const flaw = this.#tokenizer.isInComment
      ? 'a comment that opens after this never ends'
      : this.#parser?.end();
    if (flaw) this.#fail(flaw);
    return this.#flaw;
  }

  #newParser(): Parser {
    return new Preamble(new Envelope(new ListParser(this.#emit)));
  }

  #seekHeader(token: Token): void {
    const header = this.#headers.accept(token);
    if (this.#parser || token.kind !== 'newline') return;
    if (header?.unknown) this.#flaw = unreadableAt(this.#tokenizer, unknownColumn(header.unknown));
    if (header && !header.unknown) {
      this.#parser = new TableParser(header, this.#emit);
      this.#hasBegun = true;
      this.#flaw = undefined;
    } else {
      this.#parser = this.#newParser();
      this.#titleRows++;
    }
  }

  #fail(flaw: string): void {
    const advice = this.#hasBegun ? '' : ` ${OPENING_ADVICE}`;
    if (this.#parser)
      this.#flaw ??= unreadableAt(this.#tokenizer, withExample(flaw, this.#parser) + advice);
    this.#parser = undefined;
  }
}

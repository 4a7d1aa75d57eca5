import { quote } from '../../puzzle/wording.js';
import { Envelope } from './envelope.js';
import { HeaderFinder } from './header.js';
import { ListParser } from './list.js';
import type { Emit, Parser } from './parser.js';
import { Preamble } from './preamble.js';
import { notUtf8, type MoveSink, type Reader, type Unreadable } from './reader.js';
import { TableParser } from './table.js';
import { Tokenizer } from './tokenizer.js';
import type { Token } from './vocabulary.js';

const MOST_TITLE_ROWS = 50;

const OPENING_ADVICE = 'For an answer with prose around its list, add extract=true.';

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
    this.#emit = (move): void => {
      this.#hasBegun = true;
      if (!this.#flaw) sink.add(move);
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
    if (header?.unknown) {
      this.#flaw = this.#unreadable(
        `the column ${quote(header.unknown)} is unknown. Remove it, so that the header reads like step,disk,from,to.`,
      );
    }
    if (header && !header.unknown) {
      this.#parser = new TableParser(header, this.#emit);
      this.#hasBegun = true;
      this.#flaw = undefined;
    } else {
      this.#parser = this.#newParser();
      this.#titleRows++;
    }
  }

  #fail(cause: string): void {
    const advice = this.#hasBegun ? '' : ` ${OPENING_ADVICE}`;
    this.#flaw ??= this.#unreadable(
      `${cause}. Write each move like this: ${this.#parser?.example}.${advice}`,
    );
    this.#parser = undefined;
  }

  #unreadable(message: string): Unreadable {
    const { line } = this.#tokenizer;
    return {
      line,
      detail: `Cannot read line ${line}, at ${quote(this.#tokenizer.excerpt())}: ${message}`,
    };
  }
}

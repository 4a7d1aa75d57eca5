import { HeaderFinder } from './header.js';
import { ListParser } from './list.js';
import { unknownColumn, withExample, type Emit } from './parser.js';
import { notUtf8, unreadableAt, type MoveSink, type Reader, type Unreadable } from './reader.js';
import { NEWLINE, OPEN_QUOTE } from './symbols.js';
import { TableParser } from './table.js';
import { Tokenizer } from './tokenizer.js';
import type { Token } from './vocabulary.js';

const NO_LIST: Unreadable = {
  line: 1,
  detail:
    'No list of moves was found. With extract=true it must begin like moves = [[1, "A", "C"], or with a CSV header such as disk,from,to and a row under it. For a body that is only moves, leave extract out.',
};

/** Reads a whole answer, prose and drafts included: the last list that holds a move counts. */
export class AnswerReader implements Reader {
  readonly #tokenizer = new Tokenizer();
  readonly #headers = new HeaderFinder();
  readonly #emit: Emit;
  #list: ListParser | TableParser | undefined;
  #isListNew = false;
  /** How much of `moves =` has just gone by: 0, 1 or 2 tokens. */
  #nameProgress = 0;
  /** A longer name, such as `legal_moves`, serves only while no proper list has been seen. */
  #isNameLonger = false;
  #hasProperList = false;
  /** What to say if no list turns up. */
  #absence: Unreadable | undefined = NO_LIST;

  constructor(sink: MoveSink) {
    this.#tokenizer.isProse = true;
    this.#emit = (move): void => {
      if (this.#isListNew) {
        sink.restart();
        this.#hasProperList ||= !this.#isNameLonger;
      }
      this.#isListNew = false;
      this.#absence = undefined;
      sink.add({ ...move, line: this.#tokenizer.line });
    };
  }

  read(piece: string): Unreadable | undefined {
    const tokenizer = this.#tokenizer;
    tokenizer.feed(piece);
    for (let token = tokenizer.next(); token; token = tokenizer.next()) {
      if (token.kind === 'undecodable') {
        // In prose it does no harm, but it would end a list early.
        if (this.#list) return notUtf8(tokenizer.line);
        if (this.#absence === NO_LIST) this.#absence = notUtf8(tokenizer.line);
      }
      if (this.#list) this.#continueList(this.#list, token);
      this.#seekStart(token);
    }
    return undefined;
  }

  end(): Unreadable | undefined {
    return this.#absence;
  }

  #continueList(list: ListParser | TableParser, token: Token): void {
    const flaw = list.accept(token);
    // A whole move still counts when the prose resumes on its line.
    const isProse = list instanceof TableParser || token.kind === 'word' || token.kind === 'other';
    if (flaw && isProse && token !== OPEN_QUOTE) list.accept(NEWLINE);
    if (flaw) this.#noteFailedStart(withExample(flaw, list));
    if (flaw || (list instanceof ListParser && list.depth === 0)) this.#setList(undefined);
  }

  #seekStart(token: Token): void {
    const header = this.#headers.accept(token);
    const unknown = header?.unknown;
    if (unknown) {
      this.#noteFailedStart(unknownColumn(unknown));
    } else if (header) {
      this.#isNameLonger = false;
      this.#setList(new TableParser(header, this.#emit));
    }
    if (token !== NEWLINE) this.#seekName(token);
  }

  #seekName({ kind, text }: Token): void {
    if (this.#nameProgress === 2 && text === '[' && !(this.#isNameLonger && this.#hasProperList)) {
      const list = new ListParser(this.#emit);
      list.accept({ kind: 'open', text });
      this.#setList(list);
    }
    if (kind === 'moves' || (kind === 'word' && text.endsWith('Moves'))) {
      this.#nameProgress = 1;
      this.#isNameLonger = kind === 'word' || this.#tokenizer.isSuffix;
    } else {
      this.#nameProgress = this.#nameProgress === 1 && kind === 'equals' ? 2 : 0;
    }
  }

  /** Until a list is found, the last start that led nowhere is the likeliest cause. */
  #noteFailedStart(message: string): void {
    if (this.#absence) this.#absence = unreadableAt(this.#tokenizer, message);
  }

  #setList(list: ListParser | TableParser | undefined): void {
    this.#list = list;
    this.#isListNew = true;
    this.#tokenizer.isProse = !list;
  }
}

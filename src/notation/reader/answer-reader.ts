import { HeaderFinder } from './header.js';
import { ListParser } from './list.js';
import type { Emit } from './parser.js';
import { notUtf8, type MoveSink, type Reader, type Unreadable } from './reader.js';
import { NEWLINE } from './symbols.js';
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
  /** What to say if no list turns up. */
  #absence: Unreadable | undefined = NO_LIST;

  constructor(sink: MoveSink) {
    this.#tokenizer.isProse = true;
    this.#emit = (move): void => {
      if (this.#isListNew) sink.restart();
      this.#isListNew = false;
      this.#absence = undefined;
      sink.add(move);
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
    if (flaw && (token.kind === 'word' || token.kind === 'other')) list.accept(NEWLINE);
    if (flaw || (list instanceof ListParser && list.depth === 0)) this.#setList(undefined);
  }

  #seekStart(token: Token): void {
    const header = this.#headers.accept(token);
    if (header && !header.unknown) this.#setList(new TableParser(header, this.#emit));
    if (token.kind === 'newline') return;

    if (this.#nameProgress === 2 && token.text === '[') {
      const list = new ListParser(this.#emit);
      list.accept({ kind: 'open', text: '[' });
      this.#setList(list);
    }
    if (token.kind === 'moves' || (token.kind === 'word' && /moves$/i.test(token.text)))
      this.#nameProgress = 1;
    else this.#nameProgress = this.#nameProgress === 1 && token.kind === 'equals' ? 2 : 0;
  }

  #setList(list: ListParser | TableParser | undefined): void {
    this.#list = list;
    this.#isListNew = true;
    this.#tokenizer.isProse = !list;
  }
}

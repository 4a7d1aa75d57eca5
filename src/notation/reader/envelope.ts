import { acceptAll, misplaced, type Flaw, type Parser } from './parser.js';
import { COLON } from './symbols.js';
import type { Token } from './vocabulary.js';

/** An object with more tokens than this is no single move. */
const LONGEST_MOVE = 64;

const NO_MOVES = 'this object holds no list named "moves"';

type State = 'start' | 'bare' | 'before' | 'at-list' | 'in-list' | 'after' | 'closed';

/**
 * Of a body that is one JSON object, passes on the list named `moves` alone. Any other body passes
 * whole, so the first object is held back until it is known not to be the first move of NDJSON.
 */
export class Envelope implements Parser {
  readonly #list: Parser;
  readonly #held: Token[] = [];
  #state: State = 'start';
  #depth = 0;
  /** How much of `, "moves"` has just gone by: 0, 1 or 2 tokens. */
  #keyProgress = 0;

  constructor(list: Parser) {
    this.#list = list;
  }

  get example(): string {
    return this.#list.example;
  }

  accept(token: Token): Flaw {
    if (this.#state === 'start')
      this.#state = token.text === '{' && token.kind === 'open' ? 'before' : 'bare';
    if (this.#state === 'bare') return this.#list.accept(token);
    if (token.kind === 'open') this.#depth++;
    if (token.kind === 'close') this.#depth--;

    if (this.#state === 'in-list') {
      if (this.#depth === 1) this.#state = 'after';
      return this.#list.accept(token);
    }
    if (token.kind === 'newline' || token.text === '\t') return undefined;
    if (this.#state === 'closed')
      return token.kind === 'separator' || token.kind === 'stop' ? undefined : misplaced(token);
    if (this.#state === 'at-list') {
      this.#state = 'in-list';
      return token.kind === 'open' ? this.#list.accept(token) : '"moves" must be a list';
    }
    return this.#skipField(token);
  }

  end(): Flaw {
    return this.#state === 'before' || this.#state === 'at-list' ? NO_MOVES : this.#list.end();
  }

  #skipField(token: Token): Flaw {
    if (this.#completesKey(token)) {
      if (this.#state === 'after') return '"moves" appears twice';
      this.#state = 'at-list';
    } else if (this.#state === 'after') {
      if (this.#depth === 0) this.#state = 'closed';
    } else {
      if (this.#held.length < LONGEST_MOVE) this.#held.push(token);
      if (this.#depth === 0) return this.#passAsMove();
    }
    return undefined;
  }

  #completesKey(token: Token): boolean {
    const progress = this.#keyProgress;
    if (this.#depth === 1 && (token.kind === 'open' || token.kind === 'separator'))
      this.#keyProgress = 1;
    else this.#keyProgress = progress === 1 && token.kind === 'moves' ? 2 : 0;
    return progress === 2 && token === COLON;
  }

  #passAsMove(): Flaw {
    this.#state = 'bare';
    if (this.#held.length === LONGEST_MOVE) return NO_MOVES;
    const flaw = acceptAll(this.#list, this.#held);
    return flaw && `${flaw}, and ${NO_MOVES}`;
  }
}

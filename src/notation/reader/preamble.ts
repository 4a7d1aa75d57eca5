import { acceptAll, type Flaw, type Parser } from './parser.js';
import type { Kind, Token } from './vocabulary.js';

// The opening tokens are spelled with one character each, and the spelling is matched.
const SPELLING: Partial<Record<Kind, string>> = {
  word: 'w',
  moves: 'm',
  filler: 'k',
  numbering: 'k',
  verb: 'k',
  disk: 'k',
  step: 'k',
  letter: 'l',
  number: 'n',
  colon: ':',
  equals: '=',
  separator: ',',
  newline: '$',
};

/** `Solution:`, `const moves =`. Keywords alone, as in `Disk:`, begin a move. */
const NAME = /^(?:(?=k*[wm])[wmk]{1,3}[:=]|[wmk]{0,2}l=)$/;
/** `7`, `7 moves:` or `Total number of moves: 7`, alone on a line. */
const COUNT = /^(?:[wmk]{4,5}[:=])?n(?:m:?)?,*\$$/;
const UNDECIDED = /^(?:[wmk]{1,5}|[wmk]{0,2}l|[wmk]{4,5}[:=]|(?:[wmk]{4,5}[:=])?n(?:m:?)?,{0,16})$/;

/** Drops the names and the one count that may stand before the first move. */
export class Preamble implements Parser {
  readonly #body: Parser;
  #held: Token[] = [];
  #hasCount = false;
  #isOver = false;

  constructor(body: Parser) {
    this.#body = body;
  }

  get example(): string {
    return this.#body.example;
  }

  accept(token: Token): Flaw {
    if (this.#isOver) return this.#body.accept(token);
    if (this.#held.length === 0 && (token.kind === 'newline' || token.kind === 'separator'))
      return undefined;

    this.#held.push(token);
    const spelling = this.#held.map(({ kind }) => SPELLING[kind] ?? '?').join('');
    const isCount = !this.#hasCount && COUNT.test(spelling);
    if (isCount || NAME.test(spelling)) {
      this.#hasCount ||= isCount;
      this.#held = [];
      return undefined;
    }
    if (UNDECIDED.test(spelling)) return undefined;

    this.#isOver = true;
    return acceptAll(this.#body, this.#held);
  }

  end(): Flaw {
    return this.#body.end();
  }
}

import { endsKey, type Token } from '../tokens/token.js';
import { acceptAll, misplaced, type ParseError, type Stage } from './parser.js';

/** An object with more tokens than this is no single move. */
const LONGEST_MOVE = 64;

const NO_MOVES = 'this object holds no list named "moves"';

type State =
  'start' | 'no-envelope' | 'before-list' | 'at-list' | 'in-list' | 'after-list' | 'closed';

/**
 * Of a body that is one JSON object, passes on the list named `moves` alone. Any other body passes
 * whole, so the first object is held back until it is known not to be the first move of NDJSON.
 */
export class Envelope implements Stage {
  readonly #next: Stage;
  readonly #held: Token[] = [];
  #state: State = 'start';
  #key: 'expected' | 'moves' | 'other' = 'other';
  #depth = 0;

  constructor(next: Stage) {
    this.#next = next;
  }

  accept(token: Token): ParseError {
    if (this.#state === 'start')
      this.#state = token.text === '{' && token.kind === 'open' ? 'before-list' : 'no-envelope';
    if (this.#state === 'no-envelope') return this.#next.accept(token);
    if (token.kind === 'open') this.#depth++;
    if (token.kind === 'close') this.#depth--;

    if (this.#state === 'in-list') {
      if (this.#depth === 1) this.#state = 'after-list';
      return this.#next.accept(token);
    }
    if (token.kind === 'newline' || token.text === '\t') return undefined;
    if (this.#state === 'closed')
      return token.kind === 'separator' || token.kind === 'stop' ? undefined : misplaced(token);
    if (this.#state === 'at-list') {
      this.#state = 'in-list';
      return token.kind === 'open' ? this.#next.accept(token) : '"moves" must be a list';
    }
    return this.#skipField(token);
  }

  end(): ParseError {
    return this.#state === 'before-list' || this.#state === 'at-list' ? NO_MOVES : this.#next.end();
  }

  #skipField(token: Token): ParseError {
    const isListNext = this.#key === 'moves' && endsKey(token);
    this.#followKey(token);
    if (isListNext) {
      if (this.#state === 'after-list') return '"moves" appears twice';
      this.#state = 'at-list';
    } else if (this.#state === 'after-list') {
      if (this.#depth === 0) this.#state = 'closed';
    } else {
      if (this.#held.length < LONGEST_MOVE) this.#held.push(token);
      if (this.#depth === 0) return this.#passAsMove();
    }
    return undefined;
  }

  #followKey({ kind }: Token): void {
    if (this.#depth === 1 && (kind === 'open' || kind === 'separator')) this.#key = 'expected';
    else this.#key = this.#key === 'expected' && kind === 'moves' ? 'moves' : 'other';
  }

  #passAsMove(): ParseError {
    this.#state = 'no-envelope';
    if (this.#held.length === LONGEST_MOVE) return NO_MOVES;
    const error = acceptAll(this.#next, this.#held);
    return error && `${error}, and ${NO_MOVES}`;
  }
}

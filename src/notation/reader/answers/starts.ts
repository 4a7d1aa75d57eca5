// Where a list begins within an answer.
import { HeaderFinder, type Header } from '../grammar/header.js';
import type { Token } from '../tokens/token.js';
import type { Tokenizer } from '../tokens/tokenizer.js';

export interface Start {
  /** Undefined for a list that opens with a bracket. */
  readonly header?: Header;
  /** A list of a lower rank never replaces one of a higher. */
  readonly rank: number;
}

export interface Starts {
  /** Whether the answer itself says that these are lists of moves. */
  readonly areNamed: boolean;
  /** Returns the start that this token completes, if it completes one. */
  accept(token: Token, isInList: boolean): Start | undefined;
}

/** How a type begins, as in `list[`, `typing.List[`, `Move[]`, `Vec<` and `list =`. */
const TYPE = /^: ?["']?(?:[a-z][\w.]*[[<]|(?:list|any) ?=)/i;

const PROPER = { rank: 1 };
const LONGER_NAME = { rank: 0 };

/** `moves = [`, `moves: list[int] = [`, or a CSV header. A longer name, such as `legal_moves`, ranks lower. */
export class NamedStarts implements Starts {
  readonly areNamed = true;

  readonly #tokenizer: Tokenizer;
  readonly #headers = new HeaderFinder();
  #state: 'prose' | 'name' | 'annotation' | 'equals' = 'prose';
  #start: Start = PROPER;

  constructor(tokenizer: Tokenizer) {
    this.#tokenizer = tokenizer;
  }

  accept(token: Token): Start | undefined {
    const header = this.#headers.accept(token);
    const { kind, text } = token;
    const opensList = this.#state === 'equals' && text === '[';
    if (kind === 'moves' || (kind === 'word' && text.endsWith('Moves'))) {
      this.#state = 'name';
      this.#start = kind === 'word' || this.#tokenizer.isSuffix ? LONGER_NAME : PROPER;
    } else {
      this.#advance(token);
    }
    if (header && !header.layout) return { ...PROPER, header };
    return opensList ? this.#start : undefined;
  }

  #advance({ kind, text }: Token): void {
    if (this.#state === 'prose') return;
    if (this.#state === 'annotation') {
      if (kind === 'equals') this.#state = 'equals';
      else if (kind === 'newline' || kind === 'colon' || kind === 'number') this.#state = 'prose';
    } else if (this.#state === 'name' && kind === 'colon' && TYPE.test(this.#tokenizer.textAhead)) {
      this.#state = 'annotation';
    } else if (kind !== 'newline') {
      this.#state = this.#state === 'name' && text === '=' ? 'equals' : 'prose';
    }
  }
}

/** Any bracket, and any header. */
export class UnnamedStarts implements Starts {
  readonly areNamed = false;

  readonly #headers = new HeaderFinder();

  accept(token: Token, isInList: boolean): Start | undefined {
    const header = this.#headers.accept(token);
    if (isInList) return undefined;
    if (header) return { ...PROPER, header };
    return token.kind === 'open' && token.text === '[' ? PROPER : undefined;
  }
}

import type { Kind, Token } from '../tokens/token.js';
import { acceptAll, type ParseError, type Stage } from './parser.js';

const WORDS: readonly Kind[] = ['word', 'moves', 'filler', 'numbering', 'verb', 'disk', 'step'];

/** Before a longer name's colon stands a prompt or a caption, as in `Total number of moves: 7`. */
const LONGEST_NAME = 3;
const LONGEST_CAPTION = 16;

type State =
  | 'start'
  /** `const moves` */
  | 'words'
  /** `const m` */
  | 'variable'
  /** `Total number of moves:` */
  | 'caption'
  /** `7`, or `7 moves:` */
  | 'count'
  | 'list';

/**
 * Drops the names (`Solution:`, `const moves =`) and the one count that may stand before the first
 * move. It holds tokens back until it knows, since `Disk: 1` and `7` may also begin a move.
 */
export class Preamble implements Stage {
  readonly #next: Stage;
  #state: State = 'start';
  #held: Token[] = [];
  #hasCount = false;

  constructor(next: Stage) {
    this.#next = next;
  }

  get isOver(): boolean {
    return this.#state === 'list';
  }

  accept(token: Token): ParseError {
    if (this.#state === 'list') return this.#next.accept(token);
    if (this.#state === 'caption' && token.kind === 'open') this.#held = [];

    const state = this.#stateAfter(token);
    if (state === 'start') {
      this.#hasCount ||= this.#state === 'count';
      this.#held = [];
    } else {
      this.#held.push(token);
    }
    this.#state = state;
    return state === 'list' ? acceptAll(this.#next, this.#held.splice(0)) : undefined;
  }

  end(): ParseError {
    return this.#next.end();
  }

  #stateAfter({ kind }: Token): State {
    switch (this.#state) {
      case 'start':
        if (kind === 'newline' || kind === 'separator') return 'start';
        return kind === 'number' ? 'count' : this.#afterWords(kind);
      case 'words':
        return kind === 'colon' || kind === 'equals' ? this.#afterName() : this.#afterWords(kind);
      case 'variable':
        return kind === 'equals' ? 'start' : 'list';
      case 'caption':
        return kind === 'number' ? 'count' : 'list';
      default:
        return this.#afterCount(kind);
    }
  }

  #afterWords(kind: Kind): State {
    const { length } = this.#held;
    if (kind === 'peg' && length < LONGEST_NAME) return 'variable';
    return WORDS.includes(kind) && length < LONGEST_CAPTION ? 'words' : 'list';
  }

  #afterName(): State {
    if (this.#held.length > LONGEST_NAME) return 'caption';
    // Known words alone, as in `Disk:`, begin a move.
    return this.#held.some(({ kind }) => kind === 'word' || kind === 'moves') ? 'start' : 'list';
  }

  #afterCount(kind: Kind): State {
    if (kind === 'newline') return this.#hasCount ? 'list' : 'start';
    const previous = this.#held.at(-1)?.kind;
    const goesOn =
      (kind === 'moves' && previous === 'number') ||
      (kind === 'colon' && previous === 'moves') ||
      (kind === 'separator' && this.#held.length < 2 * LONGEST_CAPTION);
    return goesOn ? 'count' : 'list';
  }
}

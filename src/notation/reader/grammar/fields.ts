import { isPegLetter } from '../peg-names.js';
import { endsKey, type Token } from '../tokens/token.js';
import { acceptAll, type ParseError, type Stage } from './parser.js';

const LONGEST_KEY = 16;
const DEEPEST = 64;

/** Drops the fields of objects that are no part of a move, such as `"why": "to clear the way"`. */
export class FieldFilter implements Stage {
  readonly #next: Stage;
  /** The brackets that stand open, but for those within a dropped value. */
  #brackets = '';
  /** The tokens of what may be a key. Undefined within a value. */
  #key: Token[] | undefined;
  #isDropping = false;
  #droppedDepth = 0;

  constructor(next: Stage) {
    this.#next = next;
  }

  accept(token: Token): ParseError {
    const { kind } = token;
    const key = this.#key;
    if (!key) return this.#acceptValue(token);

    const isPartOfKey = !endsKey(token) && !endsField(token) && kind !== 'open';
    if (isPartOfKey && key.length < LONGEST_KEY) {
      if (kind !== 'newline' || key.length > 0) key.push(token);
      return undefined;
    }
    // With no colon, this goes with the field before, as after a comma in single quotes.
    if (endsKey(token)) this.#isDropping = key.some(isForeign);
    this.#key = undefined;
    return (this.#isDropping ? undefined : acceptAll(this.#next, key)) ?? this.#acceptValue(token);
  }

  end(): ParseError {
    return this.#next.end();
  }

  #acceptValue(token: Token): ParseError {
    const { kind, text } = token;
    if (this.#isDropping && (this.#droppedDepth > 0 || !endsField(token))) {
      if (kind === 'open') this.#droppedDepth++;
      if (kind === 'close') this.#droppedDepth--;
      return undefined;
    }

    if (kind === 'open') {
      this.#brackets += text;
      if (this.#brackets.length > DEEPEST) return 'brackets nest too deeply here';
      if (text === '{') this.#key = [];
    } else if (kind === 'close') {
      this.#brackets = this.#brackets.slice(0, -1);
      this.#isDropping = false;
    } else if (endsField(token) && this.#brackets.endsWith('{')) {
      this.#key = [];
    }
    return this.#next.accept(token);
  }
}

function endsField({ kind, text, isQuoted }: Token): boolean {
  return kind === 'close' || (text === ',' && !isQuoted);
}

/** A word that the grammar does not know, or a variable such as `n`. */
function isForeign({ kind, text }: Token): boolean {
  return kind === 'word' || kind === 'other' || (kind === 'peg' && !isPegLetter(text, Infinity));
}

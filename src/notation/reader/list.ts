// Finds where moves begin and end among brackets, separators and lines.
import { HALF_A_MOVE, misplaced, type Emit, type Flaw, type Parser } from './parser.js';
import { Phrase } from './phrase.js';
import { Style } from './style.js';
import type { Token } from './vocabulary.js';

const DEEPEST = 8;
const CLOSERS: Record<string, string> = { '[': ']', '(': ')', '{': '}' };

/** In `{"move": 3, "from": …}` the word numbers the move. */
const STEP: Token = { kind: 'step', text: 'move' };

export class ListParser implements Parser {
  readonly #emit: Emit;
  readonly #brackets: string[] = [];
  readonly #style = new Style();
  #phrase = new Phrase();
  /** Brackets opened in the middle of a move, as in `A->B (disk 1)`, which do not end it. */
  #asides = 0;
  #sizeBeforeCell = 0;
  #hasComma = false;
  #isObject = false;
  #isListClosed = false;
  #countBeforeGroup = 0;

  constructor(emit: Emit) {
    this.#emit = emit;
  }

  get depth(): number {
    return this.#brackets.length;
  }

  /** No move has come since the last bracket opened. */
  get #isGroupEmpty(): boolean {
    return this.#style.count === this.#countBeforeGroup;
  }

  get example(): string {
    return this.#style.example;
  }

  accept(token: Token): Flaw {
    switch (token.kind) {
      case 'separator':
        return this.#endCell(token.text);
      case 'newline':
        return this.depth === 0 ? this.#endMove() : this.#endCell(token.text);
      case 'open':
        return this.#open(token);
      case 'close':
        return this.#close(token);
      case 'stop':
        return this.#phrase.takesStop() ? undefined : this.#endMove();
      default:
        if (this.#isObject) return this.#phrase.add(token.kind === 'verb' ? STEP : token);
        if (this.#asides > 0 || !this.#phrase.endsBefore(token)) return this.#phrase.add(token);
        return this.#endMove() ?? this.#phrase.add(token);
    }
  }

  /** A list may stop between two moves, but not within one. */
  end(): Flaw {
    const isMoveOpen = this.#isGroupEmpty && this.depth > 1;
    return this.#phrase.isBlank && !isMoveOpen ? undefined : HALF_A_MOVE;
  }

  /** A separator stands between a move's values, unless the cell before it is a move by itself. */
  #endCell(separator: string): Flaw {
    const { size } = this.#phrase;
    if (size === 0 || this.#isObject || this.#asides > 0) return undefined;
    if (size - this.#sizeBeforeCell >= 2 && this.#phrase.toMove()) return this.#endMove();
    if (separator === ';' && this.#hasComma) return this.#endMove();
    this.#sizeBeforeCell = size;
    this.#hasComma ||= separator === ',';
    return undefined;
  }

  #open(token: Token): Flaw {
    if (this.#brackets.push(token.text) > DEEPEST) return 'brackets nest too deeply here';
    if (this.#phrase.takesBracket()) {
      this.#asides++;
    } else {
      this.#isObject = token.text === '{';
      this.#countBeforeGroup = this.#style.count;
    }
    return undefined;
  }

  #close(token: Token): Flaw {
    const opener = this.#brackets.at(-1);
    const isPaired = opener !== undefined && CLOSERS[opener] === token.text;
    if (!isPaired) return this.#closesMarker(token) ? undefined : misplaced(token);

    if (this.#asides > 0) {
      this.#asides--;
    } else if (
      this.depth > 1 ||
      this.#isObject ||
      !this.#isGroupEmpty ||
      !this.#phrase.dropMarker()
    ) {
      // Anything but a marker such as `(3)` or `[3]`.
      const flaw = this.#endGroup();
      if (flaw) return flaw;
    }
    this.#brackets.pop();
    return undefined;
  }

  /** `3)` and `Step 3)`. */
  #closesMarker({ text }: Token): boolean {
    const phrase = this.#phrase;
    return (
      text === ')' &&
      this.depth === 0 &&
      (phrase.dropMarker() || (phrase.size === 0 && !phrase.isBlank))
    );
  }

  #endGroup(): Flaw {
    const flaw = this.#endMove(this.#isGroupEmpty);
    if (flaw) return flaw;
    if (this.#isGroupEmpty && (this.depth > 1 || this.#isObject)) return HALF_A_MOVE;
    const isList = this.#style.depth > 1 || this.#style.count - this.#countBeforeGroup > 1;
    this.#isListClosed ||= this.depth === 1 && isList;
    this.#isObject = false;
    return undefined;
  }

  #endMove(isBracketed = false): Flaw {
    const phrase = this.#phrase;
    if (phrase.isBlank) return undefined;
    const move = phrase.toMove();
    if (!move || this.#asides > 0) return HALF_A_MOVE;
    if (this.#isListClosed) return 'a second list begins here';

    const flaw = this.#style.admit({
      move,
      depth: this.depth,
      isObject: this.#isObject,
      isBracketed,
      lead: move.disk === undefined ? phrase.lead : undefined,
      isDiskBare: !isBracketed && !phrase.isDiskLabelled,
    });
    if (flaw) return flaw;

    this.#phrase = new Phrase();
    this.#sizeBeforeCell = 0;
    this.#hasComma = false;
    this.#emit(move, this.#style.doubt);
    return undefined;
  }
}

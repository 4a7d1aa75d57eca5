// Finds where moves begin and end among brackets, separators and lines.
import { HALF_A_MOVE, misplaced, type Emit, type ParseError, type Parser } from './parser.js';
import { Phrase } from './phrase.js';
import { Style } from './style.js';
import type { Token } from '../tokens/token.js';

const DEEPEST = 8;
const CLOSERS: Record<string, string> = { '[': ']', '(': ')', '{': '}' };

/** In `{"move": 3, "from": …}` the word numbers the move. */
const STEP: Token = { kind: 'step', text: 'move' };

export class ListParser implements Parser {
  brackets = '';

  readonly #emit: Emit;
  readonly #style = new Style();
  #phrase = new Phrase();
  /** Brackets opened in the middle of a move, as in `A->B (disk 1)`, which do not end it. */
  #innerBrackets = 0;
  #sizeBeforeCell = 0;
  #hasComma = false;
  #isObject = false;
  #isListClosed = false;
  #countBeforeGroup = 0;

  constructor(emit: Emit) {
    this.#emit = emit;
  }

  get depth(): number {
    return this.brackets.length;
  }

  /** No move has come since the last bracket opened. */
  get #isGroupEmpty(): boolean {
    return this.#style.count === this.#countBeforeGroup;
  }

  get example(): string {
    return this.#style.example;
  }

  get isBetweenMoves(): boolean {
    return this.#phrase.isBlank;
  }

  get isSteady(): boolean {
    const isInList = this.depth <= 1 && !this.#isListClosed && !this.#isObject;
    return this.#phrase.isBlank && isInList && this.#style.isSettled;
  }

  /** Whether the last move's disk may as well be the move's number. */
  get mayCountMoves(): boolean {
    return this.#style.mayCountMoves;
  }

  accept(token: Token): ParseError {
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
        return this.#stop();
      default:
        if (this.#isObject) return this.#phrase.add(token.kind === 'verb' ? STEP : token);
        if (this.#innerBrackets > 0 || !this.#phrase.endsBefore(token))
          return this.#phrase.add(token);
        return this.#endMove() ?? this.#phrase.add(token);
    }
  }

  /** A list may stop between two moves, but not within one. */
  end(): ParseError {
    const isMoveOpen = this.#isGroupEmpty && this.depth > 1;
    return this.#phrase.isBlank && !isMoveOpen ? undefined : HALF_A_MOVE;
  }

  /** A separator stands between a move's values, unless the cell before it is a move by itself. */
  #endCell(separator: string): ParseError {
    const { size } = this.#phrase;
    if (size === 0 || this.#isObject || this.#innerBrackets > 0) return undefined;
    if (size - this.#sizeBeforeCell >= 2 && this.#phrase.toMove()) return this.#endMove();
    if (separator === ';' && this.#hasComma) return this.#endMove();
    this.#sizeBeforeCell = size;
    this.#hasComma ||= separator === ',';
    return undefined;
  }

  #open(token: Token): ParseError {
    this.brackets += token.text;
    if (this.depth > DEEPEST) return 'brackets nest too deeply here';
    this.#phrase.dropStepLabel();
    if (this.#phrase.hasBegun) {
      this.#innerBrackets++;
    } else {
      this.#isObject = token.text === '{';
      this.#countBeforeGroup = this.#style.count;
    }
    return undefined;
  }

  #close(token: Token): ParseError {
    const opener = this.brackets.at(-1);
    const isPaired = opener !== undefined && CLOSERS[opener] === token.text;
    if (!isPaired) return this.#closeMarker(token);

    if (this.#innerBrackets > 0) {
      this.#innerBrackets--;
    } else if (this.depth === 1 && !this.#isObject && this.#isGroupEmpty && this.#phrase.isMarker) {
      // `(3)` or `[3]`, before a move.
      this.#phrase.dropMarker();
    } else {
      const error = this.#endGroup();
      if (error) return error;
    }
    this.brackets = this.brackets.slice(0, -1);
    return undefined;
  }

  /** `3)` and `Step 3)`. */
  #closeMarker(token: Token): ParseError {
    const phrase = this.#phrase;
    if (token.text !== ')' || this.depth > 0 || phrase.isBlank) return misplaced(token);
    if (phrase.isMarker) phrase.dropMarker();
    return phrase.size === 0 ? undefined : misplaced(token);
  }

  #stop(): ParseError {
    const phrase = this.#phrase;
    if (phrase.ignoresStop) return undefined;
    if (!phrase.isMarker) return this.#endMove();
    phrase.dropMarker();
    return undefined;
  }

  #endGroup(): ParseError {
    const error = this.#endMove(this.#isGroupEmpty);
    if (error) return error;
    if (this.#isGroupEmpty && (this.depth > 1 || this.#isObject)) return HALF_A_MOVE;
    const isList = this.#style.depth > 1 || this.#style.count - this.#countBeforeGroup > 1;
    this.#isListClosed ||= this.depth === 1 && isList;
    this.#isObject = false;
    return undefined;
  }

  #endMove(isBracketed = false): ParseError {
    const phrase = this.#phrase;
    if (phrase.isBlank) return undefined;
    const move = phrase.toMove();
    if (!move || this.#innerBrackets > 0) return HALF_A_MOVE;
    if (this.#isListClosed) return 'a second list begins here';

    const error = this.#style.admit({
      move,
      depth: this.depth,
      isObject: this.#isObject,
      isBracketed,
      leadingNumber: move.disk === undefined ? phrase.leadingNumber : undefined,
      isDiskBare: !isBracketed && !phrase.isDiskLabelled,
    });
    if (error) return error;

    this.#phrase = new Phrase();
    this.#sizeBeforeCell = 0;
    this.#hasComma = false;
    this.#emit(move);
    return undefined;
  }
}

// Finds where moves begin and end among brackets, separators and lines.
import type { Attempt } from '../../puzzle/board.js';
import {
  HALF_A_MOVE,
  hasNumberedPegs,
  misplaced,
  OTHER_NOTATION,
  type Emit,
  type Flaw,
  type Parser,
} from './parser.js';
import { Phrase } from './phrase.js';
import type { Token } from './vocabulary.js';

const DEEPEST = 8;
const CLOSERS: Record<string, string> = { '[': ']', '(': ')', '{': '}' };

/** In `{"move": 3, "from": …}` the word numbers the move. */
const STEP: Token = { kind: 'step', text: 'move' };

interface FirstMove {
  readonly move: Attempt;
  readonly depth: number;
  readonly isObject: boolean;
  readonly hasLead: boolean;
}

export class ListParser implements Parser {
  readonly #emit: Emit;
  readonly #brackets: string[] = [];
  #phrase = new Phrase();
  /** Brackets opened in the middle of a move, as in `A->B (disk 1)`, which do not end it. */
  #asides = 0;
  #sizeBeforeCell = 0;
  #hasComma = false;
  #isObject = false;
  #isGroupEmpty = false;
  #isListClosed = false;
  #first: FirstMove | undefined;
  #count = 0;

  constructor(emit: Emit) {
    this.#emit = emit;
  }

  get depth(): number {
    return this.#brackets.length;
  }

  get example(): string {
    if (!this.#first) return 'Move disk 1 from A to C';
    const { move, depth, isObject, hasLead } = this.#first;
    const { disk, from, to } = move;
    if (isObject) return JSON.stringify(move);
    if (depth > 0) return `[${disk === undefined ? '' : `${disk}, `}${from}, ${to}]`;
    if (disk !== undefined) return `Move disk ${disk} from ${from} to ${to}`;
    return `${hasLead ? '1: ' : ''}${from} -> ${to}`;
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
        return this.#phrase.size === 0 || this.#phrase.dropMarker() ? undefined : this.#endMove();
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
    if (this.#phrase.size > 0) {
      this.#asides++;
    } else {
      this.#isObject = token.text === '{';
      this.#isGroupEmpty = true;
    }
    return undefined;
  }

  #close(token: Token): Flaw {
    const opener = this.#brackets.at(-1);
    if (token.text === ')' && this.#closesMarker(opener)) {
      if (opener === '(') this.#brackets.pop();
      return undefined;
    }
    if (opener === undefined || CLOSERS[opener] !== token.text) return misplaced(token);

    if (this.#asides > 0) {
      this.#asides--;
    } else {
      const flaw = this.#endMove();
      if (flaw) return flaw;
      if (this.#isGroupEmpty && (this.depth > 1 || this.#isObject)) return HALF_A_MOVE;
      this.#isListClosed ||= this.depth === 1 && (this.#first?.depth ?? 0) > 1;
      this.#isObject = this.#isGroupEmpty = false;
    }
    this.#brackets.pop();
    return undefined;
  }

  /** `3)` and `(3)` at the start of a line. */
  #closesMarker(opener: string | undefined): boolean {
    const isOutside = this.depth === (opener === '(' ? 1 : 0) && this.#asides === 0;
    return (
      isOutside &&
      ((this.depth === 0 && this.#phrase.size === 0 && !this.#phrase.isBlank) ||
        this.#phrase.dropMarker())
    );
  }

  #endMove(): Flaw {
    const phrase = this.#phrase;
    if (phrase.isBlank) return undefined;
    const move = phrase.toMove();
    if (!move || this.#asides > 0) return HALF_A_MOVE;
    const flaw = this.#checkNotation(move, move.disk === undefined ? phrase.lead : undefined);
    if (flaw) return flaw;

    this.#phrase = new Phrase();
    this.#sizeBeforeCell = 0;
    this.#hasComma = this.#isGroupEmpty = false;
    this.#count++;
    this.#emit(move);
    return undefined;
  }

  #checkNotation(move: Attempt, lead: number | undefined): Flaw {
    if (this.#isListClosed) return 'a second list begins here';
    const hasLead = lead !== undefined;
    if (hasLead && lead !== this.#count && lead !== this.#count + 1) {
      return `${lead} does not count the moves; if it is a disk, write "disk ${lead}"`;
    }
    const first = (this.#first ??= { move, depth: this.depth, isObject: this.#isObject, hasLead });
    const isAlike =
      first.depth === this.depth &&
      first.isObject === this.#isObject &&
      first.hasLead === hasLead &&
      (first.move.disk === undefined) === (move.disk === undefined) &&
      hasNumberedPegs(first.move) === hasNumberedPegs(move);
    return isAlike ? undefined : OTHER_NOTATION;
  }
}

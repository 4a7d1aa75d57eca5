// The grammar of one move: two or three values, each with or without a label. A sentence, an arrow
// and a JSON object are all labelled values; a tuple and a bare pair give theirs by position.
import type { Attempt } from '../../../puzzle/board.js';
import { HALF_A_MOVE, misplaced, toAttempt, type ParseError } from './parser.js';
import type { Kind, Role, Token } from '../tokens/token.js';

const OPENS_A_MOVE: readonly Kind[] = ['number', 'peg', 'pair', 'verb', 'step', 'from'];

/** A leading number, a disk and two pegs. */
const MOST_UNLABELLED = 4;

export class Phrase {
  /** How many values it holds. */
  size = 0;

  readonly #unlabelled: Token[] = [];
  #label: Role | undefined;
  #disk: Token | undefined;
  #from: Token | undefined;
  #to: Token | undefined;
  #previous: Kind | undefined;
  #hasMarker = false;
  #isFirstSetOff = false;
  #hasValueAfterTo = false;

  get isBlank(): boolean {
    return this.#previous === undefined;
  }

  /** The number before a colon or a dash, as in `3: A->B`. It may count moves or name a disk. */
  get leadingNumber(): number | undefined {
    return this.#isFirstSetOff && this.size > 2 ? Number(this.#unlabelled[0]?.text) : undefined;
  }

  get isDiskLabelled(): boolean {
    return this.#disk !== undefined;
  }

  /** Whether all that it holds is a list marker's number, as in `3.` and `3)`. */
  get isMarker(): boolean {
    return !this.#hasMarker && this.#isLoneNumber();
  }

  /** Whether a bracket that opens here lies within the move, as in `disk [1]`, not around it. */
  get hasBegun(): boolean {
    return this.size > 0 || (this.#label !== undefined && this.#label !== 'step');
  }

  /** Whether a full stop here ends an abbreviation such as `No.`, or nothing at all. */
  get ignoresStop(): boolean {
    return this.size === 0 || this.#previous === 'numbering';
  }

  add(token: Token): ParseError {
    const previous = this.#previous;
    this.#previous = token.kind;
    switch (token.kind) {
      case 'number':
      case 'peg':
        return this.#addValue(token);
      case 'colon':
      case 'dash':
        this.#isFirstSetOff ||= this.#isLoneNumber();
        return undefined;
      case 'step':
      case 'disk':
      case 'from':
      case 'to':
        return this.#addLabel(token.kind, token);
      case 'numbering':
        // "No. 3" numbers the move, unless it goes with a word such as "disk" or "peg".
        if (previous !== 'filler') this.#label ??= 'step';
        return undefined;
      case 'arrow':
        return this.size > 0 ? this.#addLabel('to', token) : misplaced(token);
      case 'pair':
        return this.#addPair(token);
      case 'verb':
      case 'moves':
        if (this.isMarker) this.dropMarker();
        return undefined;
      case 'filler':
      case 'hyphen':
      case 'equals':
        return undefined;
      default:
        return misplaced(token);
    }
  }

  dropMarker(): void {
    this.#hasMarker = true;
    this.#isFirstSetOff = false;
    this.#unlabelled.length = this.size = 0;
  }

  /** In `move(1, A, C)` and `"move": [A, C]`, what follows the bracket is no step's number. */
  dropStepLabel(): void {
    if (this.#label === 'step') this.#label = undefined;
  }

  /** Whether this move is whole and the token opens another, with only a space between them. */
  endsBefore({ kind }: Token): boolean {
    if (!this.#to) return false;
    const move = this.toMove();
    if (kind === 'disk') return move?.disk !== undefined;
    return move !== undefined && OPENS_A_MOVE.includes(kind);
  }

  /** Undefined unless it is exactly one move. */
  toMove(): Attempt | undefined {
    // `From A to C:` is a heading.
    if (this.#label || this.#previous === 'colon') return undefined;
    if (this.#unlabelled.length === 0) return toAttempt(this.#disk, this.#from, this.#to);
    const values = this.#unlabelled.slice(this.leadingNumber === undefined ? 0 : 1);

    // The pegs come last, but the disk may follow lettered ones, or a peg that is marked as `to`.
    const endsWithDisk =
      values.at(-1)?.kind === 'number' &&
      (values[0]?.kind === 'peg' || (this.#hasValueAfterTo && !this.#from && values.length === 2));
    const named = this.#disk ?? (endsWithDisk ? values.pop() : undefined);
    const to = this.#to ?? values.pop();
    const from = this.#from ?? values.pop();
    // Before a labelled disk, a bare number can only count the moves.
    if (this.#disk && values[0]?.kind === 'number') values.shift();
    const disk = named ?? values.pop();
    return values.length === 0 ? toAttempt(disk, from, to) : undefined;
  }

  #isLoneNumber(): boolean {
    return this.size === 1 && !this.#label && this.#unlabelled[0]?.kind === 'number';
  }

  #addLabel(role: Role, token: Token): ParseError {
    // "The top disk from A" leaves its disk unnamed, and "from source A" says one thing twice.
    if ((this.#label === 'from' || this.#label === 'to') && this.#label !== role)
      return misplaced(token);
    this.#label = role;
    return undefined;
  }

  #addPair(token: Token): ParseError {
    if (this.#from || this.#to || this.#label === 'from' || this.#label === 'to')
      return misplaced(token);
    this.#label = undefined;
    this.#from = { kind: 'peg', text: token.text.charAt(0) };
    this.#to = { kind: 'peg', text: token.text.charAt(1) };
    this.size += 2;
    return undefined;
  }

  #addValue(token: Token): ParseError {
    const label = this.#label;
    const isNumber = token.kind === 'number';
    this.#label = undefined;
    if (label === 'step' && isNumber) return undefined;

    this.size++;
    if (label === 'from') {
      if (this.#from) return HALF_A_MOVE;
      this.#from = token;
    } else if (label === 'to') {
      if (this.#to) return HALF_A_MOVE;
      this.#to = token;
    } else if (label === 'disk' && isNumber) {
      if (this.#disk) return HALF_A_MOVE;
      this.#disk = token;
    } else {
      this.#hasValueAfterTo = this.#to !== undefined;
      if (this.#unlabelled.push(token) > MOST_UNLABELLED) return HALF_A_MOVE;
    }
    return undefined;
  }
}

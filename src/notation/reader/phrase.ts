// The grammar of one move: two or three values, each with or without a label. A sentence, an arrow
// and a JSON object are all labelled values; a tuple and a bare pair give theirs by position.
import type { Attempt } from '../../puzzle/board.js';
import { HALF_A_MOVE, misplaced, toAttempt, type Flaw } from './parser.js';
import { wordToken, type Role, type Token } from './vocabulary.js';

/** A leading number, a disk and two pegs. */
const MOST_UNLABELLED = 4;

export class Phrase {
  isBlank = true;
  /** How many values it holds. */
  size = 0;

  readonly #unlabelled: Token[] = [];
  #label: Role | undefined;
  #disk: Token | undefined;
  #from: Token | undefined;
  #to: Token | undefined;
  #hasMarker = false;
  #isLeadSetOff = false;

  /** The number before a colon or a dash, as in `3: A->B`. It may count moves or name a disk. */
  get lead(): number | undefined {
    return this.#isLeadSetOff && this.size > 2 ? Number(this.#unlabelled[0]?.text) : undefined;
  }

  add(token: Token): Flaw {
    this.isBlank = false;
    switch (token.kind) {
      case 'number':
      case 'letter':
        return this.#addValue(token);
      case 'colon':
      case 'dash':
        this.#isLeadSetOff ||= this.#isLoneNumber();
        return undefined;
      case 'step':
      case 'disk':
      case 'from':
      case 'to':
        return this.#addLabel(token.kind, token);
      case 'arrow':
        return this.size > 0 ? this.#addLabel('to', token) : misplaced(token);
      case 'pair':
        return this.#addPair(token);
      case 'verb':
      case 'moves':
        this.dropMarker();
        return undefined;
      case 'filler':
      case 'hyphen':
      case 'equals':
        return undefined;
      default:
        return misplaced(token);
    }
  }

  /** Takes a lone number for a list marker, as in `3.` and `3)`. False when there is none. */
  dropMarker(): boolean {
    if (this.#hasMarker || !this.#isLoneNumber()) return false;
    this.#hasMarker = true;
    this.#isLeadSetOff = false;
    this.#unlabelled.length = this.size = 0;
    return true;
  }

  /** Whether this move is whole and the token opens another, with only a space between them. */
  endsBefore({ kind }: Token): boolean {
    if (!this.#to) return false;
    const move = this.toMove();
    if (kind === 'disk') return move?.disk !== undefined;
    return (
      move !== undefined && ['number', 'letter', 'pair', 'verb', 'step', 'from'].includes(kind)
    );
  }

  /** Undefined unless it is exactly one move. */
  toMove(): Attempt | undefined {
    if (this.#label) return undefined;
    const values = this.#unlabelled;
    let first = this.lead === undefined ? 0 : 1;
    let last = values.length - 1;

    // Among lettered pegs, a disk may also come last.
    const endsWithDisk = values[last]?.kind === 'number' && values[first]?.kind === 'letter';
    let disk = this.#disk ?? (endsWithDisk ? values[last--] : undefined);
    const to = this.#to ?? values[last--];
    const from = this.#from ?? values[last--];
    if (this.#disk && first === last && values[first]?.kind === 'number') first++;
    if (!disk && first === last) disk = values[last--];
    return last === first - 1 ? toAttempt(disk, from, to) : undefined;
  }

  #isLoneNumber(): boolean {
    return this.size === 1 && !this.#label && this.#unlabelled[0]?.kind === 'number';
  }

  #addLabel(role: Role, token: Token): Flaw {
    // "The top disk from A" leaves its disk unnamed, and "from source A" says one thing twice.
    if (this.#label && this.#label !== 'disk' && this.#label !== role) return misplaced(token);
    this.#label = role;
    return undefined;
  }

  #addPair(token: Token): Flaw {
    if (this.#from || this.#to || this.#label === 'from' || this.#label === 'to')
      return misplaced(token);
    this.#label = undefined;
    this.#from = wordToken(token.text.charAt(0));
    this.#to = wordToken(token.text.charAt(1));
    this.size += 2;
    return undefined;
  }

  #addValue(token: Token): Flaw {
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
    } else if (this.#unlabelled.push(token) > MOST_UNLABELLED) {
      return HALF_A_MOVE;
    }
    return undefined;
  }
}

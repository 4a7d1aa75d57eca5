import type { Attempt } from '../../puzzle/board.js';
import type { Header } from './header.js';
import {
  HALF_A_MOVE,
  hasNumberedPegs,
  misplaced,
  OTHER_NOTATION,
  toAttempt,
  type Emit,
  type Flaw,
  type Parser,
} from './parser.js';
import type { Kind, Role, Token } from './vocabulary.js';

/** A cell may say "Disk #1" or "Peg A". */
const ORNAMENTS: readonly Kind[] = ['filler', 'numbering', 'disk', 'step', 'stop'];

/** The rows under a CSV header: one move each, with its values in the header's order. */
export class TableParser implements Parser {
  readonly #header: Header;
  readonly #emit: Emit;
  #first: Attempt | undefined;
  #values: Token[] = [];
  #isRowBlank = true;
  #isCellFull = false;
  #hasIndex: boolean;

  constructor(header: Header, emit: Emit) {
    this.#header = header;
    this.#emit = emit;
    this.#hasIndex = header.isIndexed;
  }

  get example(): string {
    const { from = 'A', to = 'C' } = this.#first ?? {};
    const cells: Record<Role, string> = { step: '1', disk: '1', from, to };
    return (this.#hasIndex ? '0,' : '') + this.#header.columns.map((role) => cells[role]).join(',');
  }

  accept(token: Token): Flaw {
    if (token.kind === 'newline') return this.#endRow();
    if (token.kind === 'separator') {
      if (this.#isRowBlank) this.#hasIndex = false;
      this.#isCellFull = false;
      return undefined;
    }
    this.#isRowBlank = false;
    if (token.kind !== 'number' && token.kind !== 'letter') {
      return ORNAMENTS.includes(token.kind) ? undefined : misplaced(token);
    }
    if (this.#isCellFull) return misplaced(token);
    this.#isCellFull = !this.#header.isSpaced;
    return this.#values.push(token) > this.#header.columns.length + 1 ? HALF_A_MOVE : undefined;
  }

  end(): Flaw {
    return undefined;
  }

  #endRow(): Flaw {
    const flaw = this.#isRowBlank ? undefined : this.#emitRow();
    if (flaw) return flaw;
    this.#values = [];
    this.#isRowBlank = true;
    this.#isCellFull = false;
    this.#hasIndex = this.#header.isIndexed;
    return undefined;
  }

  #emitRow(): Flaw {
    const { columns } = this.#header;
    const skipped = this.#hasIndex ? 1 : 0;
    const value = (role: Role): Token | undefined =>
      columns.includes(role) ? this.#values[skipped + columns.indexOf(role)] : undefined;

    const move = toAttempt(value('disk'), value('from'), value('to'));
    if (
      !move ||
      this.#values.length !== skipped + columns.length ||
      value('step')?.kind === 'letter'
    )
      return HALF_A_MOVE;
    if (hasNumberedPegs(move) !== hasNumberedPegs((this.#first ??= move))) return OTHER_NOTATION;
    this.#emit(move);
    return undefined;
  }
}

import type { Attempt } from '../../../puzzle/board.js';
import type { Kind, Role, Token } from '../tokens/token.js';
import type { Header, Layout } from './header.js';
import {
  HALF_A_MOVE,
  hasNumberedPegs,
  misplaced,
  OTHER_NOTATION,
  toAttempt,
  type Emit,
  type ParseError,
  type Parser,
} from './parser.js';

/** A cell may say "Disk #1" or "Peg A". */
const ORNAMENTS: readonly Kind[] = ['filler', 'numbering', 'disk', 'step', 'stop'];

/** Markdown's rule under the header, and the cells of a row for the start, which has no move. */
const RULE = /^[-–—─┼├┤=+:]+$/;

/** The rows under a header: one move each, with its values in the header's order. */
export class TableParser implements Parser {
  readonly brackets = '';

  readonly #header: Header;
  readonly #emit: Emit;
  #first: Attempt | undefined;
  #values: Token[] = [];
  #cell = 0;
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
    const { columns, layout } = this.#header;
    const samples: Record<Role, string> = { step: '1', disk: '1', from, to };
    const cells = columns.map((role) => samples[role]);
    if (!layout) return (this.#hasIndex ? '0,' : '') + cells.join(',');
    return layout.isRead.map((isRead) => (isRead ? cells.shift() : '')).join(layout.delimiter);
  }

  get isBetweenMoves(): boolean {
    return this.#isRowBlank;
  }

  get isSteady(): boolean {
    return this.#isRowBlank;
  }

  accept(token: Token): ParseError {
    if (token.kind === 'newline') return this.#endRow();
    const { layout } = this.#header;
    if (layout) return this.#acceptByPlace(token, layout);
    if (token.kind !== 'separator') return this.#addToCell(token);
    if (this.#isRowBlank) this.#hasIndex = false;
    this.#isCellFull = false;
    return undefined;
  }

  end(): ParseError {
    return undefined;
  }

  #acceptByPlace(token: Token, { delimiter, isRead }: Layout): ParseError {
    if (token.text === delimiter && !token.isQuoted) {
      this.#cell++;
      this.#isCellFull = false;
    } else if (isRead[this.#cell]) {
      if (this.#first || !RULE.test(token.text)) return this.#addToCell(token);
    } else if (this.#first) {
      // A row of notes alone may have lost its move.
      this.#isRowBlank = false;
    }
    return undefined;
  }

  #addToCell(token: Token): ParseError {
    this.#isRowBlank = false;
    if (token.kind !== 'number' && token.kind !== 'peg') {
      return ORNAMENTS.includes(token.kind) ? undefined : misplaced(token);
    }
    if (this.#isCellFull) return misplaced(token);
    this.#isCellFull = !this.#header.isSpaced;
    return this.#values.push(token) > this.#header.columns.length + 1 ? HALF_A_MOVE : undefined;
  }

  #endRow(): ParseError {
    const error = this.#isRowBlank ? undefined : this.#emitRow();
    if (error) return error;
    this.#values = [];
    this.#cell = 0;
    this.#isRowBlank = true;
    this.#isCellFull = false;
    this.#hasIndex = this.#header.isIndexed;
    return undefined;
  }

  #emitRow(): ParseError {
    const { columns } = this.#header;
    const skipped = this.#hasIndex ? 1 : 0;
    const value = (role: Role): Token | undefined =>
      columns.includes(role) ? this.#values[skipped + columns.indexOf(role)] : undefined;

    const move = toAttempt(value('disk'), value('from'), value('to'));
    if (!move || this.#values.length !== skipped + columns.length || value('step')?.kind === 'peg')
      return HALF_A_MOVE;
    if (hasNumberedPegs(move) !== hasNumberedPegs((this.#first ??= move))) return OTHER_NOTATION;
    this.#emit(move);
    return undefined;
  }
}

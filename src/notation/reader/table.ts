import type { Header } from './header.js';
import {
  HALF_A_MOVE,
  misplaced,
  OTHER_NOTATION,
  toAttempt,
  type Emit,
  type Flaw,
  type Parser,
} from './parser.js';
import type { Role, Token } from './vocabulary.js';

const EXAMPLE_CELLS: Record<Role, string> = { step: '1', disk: '1', from: 'A', to: 'C' };

/** The rows under a CSV header: one move each, with its values in the header's order. */
export class TableParser implements Parser {
  readonly #header: Header;
  readonly #emit: Emit;
  #cells: Token[] = [];
  #isRowBlank = true;
  #width: number | undefined;

  constructor(header: Header, emit: Emit) {
    this.#header = header;
    this.#emit = emit;
  }

  get example(): string {
    return this.#header.columns.map((role) => EXAMPLE_CELLS[role]).join(',');
  }

  accept(token: Token): Flaw {
    if (token.kind === 'separator') return undefined;
    if (token.kind === 'newline') return this.#isRowBlank ? undefined : this.#endRow();
    this.#isRowBlank = false;
    if (token.kind === 'number' || token.kind === 'letter') {
      return this.#cells.push(token) > this.#header.columns.length + 1 ? HALF_A_MOVE : undefined;
    }
    // A cell may say "Disk 1" or "Peg A".
    return ['filler', 'disk', 'step', 'stop'].includes(token.kind) ? undefined : misplaced(token);
  }

  end(): Flaw {
    return undefined;
  }

  #endRow(): Flaw {
    const { columns, isIndexed } = this.#header;
    const cells = this.#cells;
    const indexCells =
      isIndexed && cells.length > columns.length && cells[0]?.kind === 'number' ? 1 : 0;
    const cell = (role: Role): Token | undefined =>
      columns.includes(role) ? cells[indexCells + columns.indexOf(role)] : undefined;

    const move = toAttempt(cell('disk'), cell('from'), cell('to'));
    if (!move || cells.length !== indexCells + columns.length || cell('step')?.kind === 'letter') {
      return HALF_A_MOVE;
    }
    if (cells.length !== (this.#width ??= cells.length)) return OTHER_NOTATION;

    this.#cells = [];
    this.#isRowBlank = true;
    this.#emit(move);
    return undefined;
  }
}

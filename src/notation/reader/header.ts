import type { Kind, Role, Token } from './vocabulary.js';

export interface Header {
  readonly columns: Role[];
  /** Spaces alone divide its columns. */
  readonly isSpaced: boolean;
  /** Its first cell is empty: rows may begin with a number, as a data frame writes them. */
  readonly isIndexed: boolean;
  /** A column that we do not know. Such a table cannot be read without skipping text. */
  readonly unknown: string | undefined;
}

const LONGEST_HEADER = 40;
const NAMES: readonly Kind[] = ['disk', 'from', 'to'];
const STEP_NAMES: readonly Kind[] = ['step', 'verb', 'numbering'];
const ALLOWED: readonly Kind[] = [
  ...NAMES,
  ...STEP_NAMES,
  'word',
  'filler',
  'separator',
  'hyphen',
  'stop',
];

/** Watches the lines go by for a CSV header: `from`, `to`, and perhaps a disk and a step. */
export class HeaderFinder {
  #line: Token[] = [];
  #isRuledOut = false;

  /** Returns the header that this token ends, if it ends one. */
  accept(token: Token): Header | undefined {
    const line = this.#line;
    if (token.kind === 'newline') {
      const header = this.#isRuledOut || line.length < 2 ? undefined : toHeader(line);
      if (line.length > 0) this.#line = [];
      this.#isRuledOut = false;
      return header;
    }
    if (this.#isRuledOut) return undefined;
    if (token.kind === 'separator' && line.at(-1)?.kind === 'separator') return undefined;
    this.#isRuledOut = !ALLOWED.includes(token.kind) || line.push(token) > LONGEST_HEADER;
    return undefined;
  }
}

function toHeader(line: Token[]): Header | undefined {
  const divided = cellsOf(line);
  const isSpaced = divided.length === 1 && !line.some(({ kind }) => kind === 'word');
  const cells = isSpaced
    ? line.filter(({ kind }) => kind !== 'numbering' && roleOf([kind])).map((token) => [token])
    : divided;

  const columns: Role[] = [];
  let unknown = line.find(({ kind }) => kind === 'word')?.text;
  for (const cell of cells) {
    const role = roleOf(cell.map(({ kind }) => kind));
    if (role && !columns.includes(role)) columns.push(role);
    else unknown ??= cell[0]?.text;
  }
  if (!columns.includes('from') || !columns.includes('to')) return undefined;
  return { columns, isSpaced, isIndexed: !isSpaced && line[0]?.kind === 'separator', unknown };
}

function cellsOf(line: Token[]): Token[][] {
  const cells: Token[][] = [[]];
  for (const token of line) {
    if (token.kind === 'separator') cells.push([]);
    else cells.at(-1)?.push(token);
  }
  return cells.filter((cell) => cell.length > 0);
}

function roleOf(cell: Kind[]): Role | undefined {
  const name = cell.find((kind) => NAMES.includes(kind)) as Role | undefined;
  return name ?? (cell.some((kind) => STEP_NAMES.includes(kind)) ? 'step' : undefined);
}

import type { Kind, Role, Token } from '../tokens/token.js';
import { kindOf } from '../tokens/vocabulary.js';

export interface Header {
  /** The columns that are read, in order. */
  readonly columns: Role[];
  /** Spaces alone divide its columns. */
  readonly isSpaced: boolean;
  /** Its first cell is empty: rows may begin with a number, as a data frame writes them. */
  readonly isIndexed: boolean;
  /** Set when some cells are to be ignored, which only their place in the row can tell. */
  readonly layout?: Layout;
}

export interface Layout {
  readonly delimiter: string;
  /** For each cell of a row, whether it is read. */
  readonly isRead: boolean[];
}

const LONGEST_HEADER = 200;
const NAMES: readonly Kind[] = ['disk', 'from', 'to'];
const STEP_NAMES: readonly Kind[] = ['step', 'verb', 'numbering'];
const KNOWN: readonly Kind[] = [...NAMES, ...STEP_NAMES, 'filler', 'separator', 'hyphen', 'stop'];

/** Watches the lines go by for a table's header: one with a `from` and a `to`. */
export class HeaderFinder {
  #line: Token[] = [];

  /** Returns the header that this token ends, if it ends one. */
  accept(token: Token): Header | undefined {
    const line = this.#line;
    if (token.kind !== 'newline') {
      if (line.length <= LONGEST_HEADER) line.push(asLabel(token));
      return undefined;
    }
    this.#line = [];
    const has = (role: Role): boolean => line.some(({ kind }) => kind === role);
    if (line.length > LONGEST_HEADER || !has('from') || !has('to')) return undefined;
    return plainHeader(line) ?? wideHeader(line);
  }
}

/** In a header, `source` names a column even where it could name a peg. */
function asLabel(token: Token): Token {
  const isName = token.kind === 'peg' && token.text.length > 1;
  return isName ? { kind: kindOf(token.text), text: token.text } : token;
}

/** A header whose every column is known. Empty cells do not count. */
function plainHeader(line: Token[]): Header | undefined {
  if (!line.every(({ kind }) => KNOWN.includes(kind))) return undefined;
  const divided = split(line, ({ kind }) => kind === 'separator').filter((cell) => cell.length > 0);
  const isSpaced = divided.length === 1;
  const cells = isSpaced
    ? line.filter((token) => token.kind !== 'numbering' && roleOf([token])).map((token) => [token])
    : divided;

  const columns = cells.map(roleOf).filter((role) => role !== undefined);
  if (columns.length < cells.length || !namesOneMove(columns)) return undefined;
  return { columns, isSpaced, isIndexed: !isSpaced && line[0]?.kind === 'separator' };
}

/** A Markdown header, or one with columns that are no part of a move. */
function wideHeader(line: Token[]): Header | undefined {
  const delimiter =
    line.find(({ kind }) => kind === 'bar') ??
    line.find(({ kind, isQuoted }) => kind === 'separator' && !isQuoted);
  if (!delimiter) return undefined;
  // `1,src,dest` is a move.
  if (line[0]?.kind === 'number') return undefined;

  const roles = split(line, ({ text, isQuoted }) => text === delimiter.text && !isQuoted)
    .map((cell) => (cell.every(({ kind }) => KNOWN.includes(kind)) ? roleOf(cell) : undefined))
    .map((role) => (role === 'step' ? undefined : role));
  const columns = roles.filter((role) => role !== undefined);
  if (!namesOneMove(columns)) return undefined;
  const layout = { delimiter: delimiter.text, isRead: roles.map((role) => role !== undefined) };
  return { columns, isSpaced: false, isIndexed: false, layout };
}

/** `from source to target` names two of each, so it is a sentence. */
function namesOneMove(columns: Role[]): boolean {
  return (
    columns.includes('from') && columns.includes('to') && new Set(columns).size === columns.length
  );
}

function split(line: Token[], isDelimiter: (token: Token) => boolean): Token[][] {
  const cells: Token[][] = [[]];
  for (const token of line) {
    if (isDelimiter(token)) cells.push([]);
    else cells.at(-1)?.push(token);
  }
  return cells;
}

function roleOf(cell: Token[]): Role | undefined {
  const name = cell.find(({ kind }) => NAMES.includes(kind))?.kind as Role | undefined;
  return name ?? (cell.some(({ kind }) => STEP_NAMES.includes(kind)) ? 'step' : undefined);
}

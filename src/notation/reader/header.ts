import type { Kind, Role, Token } from './vocabulary.js';

export interface Header {
  readonly columns: Role[];
  /** Its first cell is empty: rows may begin with a number, as a data frame writes them. */
  readonly isIndexed: boolean;
  /** A word that names no column we know. Such a table cannot be read without skipping text. */
  readonly unknown: string | undefined;
}

const LONGEST_HEADER = 40;
const NAMES: readonly Kind[] = ['disk', 'from', 'to'];
const NUMBERING: readonly Kind[] = ['step', 'verb'];
const ALLOWED: readonly Kind[] = [
  ...NAMES,
  ...NUMBERING,
  'word',
  'filler',
  'separator',
  'hyphen',
  'stop',
];

/** Watches the lines go by for a CSV header: cells that name `from`, `to`, and perhaps a disk and a step. */
export class HeaderFinder {
  readonly #line: Kind[] = [];
  #unknown: string | undefined;
  #isRuledOut = false;

  /** Returns the header that this token ends, if it ends one. */
  accept({ kind, text }: Token): Header | undefined {
    const line = this.#line;
    if (kind === 'newline') {
      const header =
        this.#isRuledOut || line.length < 2 ? undefined : toHeader(line, this.#unknown);
      if (line.length > 0) line.length = 0;
      this.#unknown = undefined;
      this.#isRuledOut = false;
      return header;
    }
    if (this.#isRuledOut || (kind === 'separator' && line.at(-1) === kind)) return undefined;
    if (kind === 'word') this.#unknown ??= text;
    this.#isRuledOut = !ALLOWED.includes(kind) || line.push(kind) > LONGEST_HEADER;
    return undefined;
  }
}

function toHeader(line: Kind[], unknown: string | undefined): Header | undefined {
  const columns = cellsOf(line).map(
    (cell) => (cell.find((kind) => NAMES.includes(kind)) ?? 'step') as Role,
  );
  const isComplete = columns.includes('from') && columns.includes('to');
  const hasRepeat = new Set(columns).size < columns.length;
  if (!isComplete || (hasRepeat && !unknown)) return undefined;
  return { columns, isIndexed: line[0] === 'separator', unknown };
}

function cellsOf(line: Kind[]): Kind[][] {
  const cells: Kind[][] = [[]];
  for (const kind of line) {
    if (kind === 'separator') cells.push([]);
    else cells.at(-1)?.push(kind);
  }
  const filled = cells.filter((cell) => cell.length > 0);
  if (filled.length > 1 || line.includes('word')) return filled;
  // Spaces alone divide the columns.
  return line
    .filter((kind) => NAMES.includes(kind) || NUMBERING.includes(kind))
    .map((kind) => [kind]);
}

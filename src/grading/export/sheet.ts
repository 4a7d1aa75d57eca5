// Grades as CSV, for spreadsheets.
import { stringify, type Options } from 'csv-stringify/browser/esm/sync';
import type { WrittenJson } from '../../protocol/json.js';
import type { Totals, VerifyBody } from '../../protocol/replies.js';
import { printable } from '../../puzzle/wording.js';

export interface SheetRow {
  readonly file: string;
  readonly id?: WrittenJson;
  /** Absent where the row names no valid puzzle. */
  readonly solved?: Totals;
  /** The reply, or why there is none. */
  readonly grade: VerifyBody | string;
  /** The reason for no grade lies in the row or the file, and not in the list. */
  readonly isInvalid?: boolean;
  /** A token limit stopped the reply. It is the cause even where the text is refused. */
  readonly isCutOff?: boolean;
  readonly link?: string | null;
}

export type SheetCell = string | number | WrittenJson | null | undefined;

const COLUMNS = 'file,id,disks,verdict,moves,fewest,first_wasted,first_illegal,cause,feedback';

const CSV: Options = {
  record_delimiter: 'windows',
  // In much of Europe, a spreadsheet splits cells at a semicolon.
  quoted_match: ';',
  cast: { string: asText, object: ({ text }) => jsonCell(text as string) },
};

export function sheetHeader(hasLinks: boolean, extraKeys: string[] = []): string {
  const own = [...COLUMNS.split(','), ...(hasLinks ? ['link'] : [])];
  // Of two columns with one name, a program would read only the last.
  return csvHeader([...own, ...extraKeys.map((key) => (own.includes(key) ? `extra.${key}` : key))]);
}

/** Moves count from 1 here, as people count them. */
export function sheetCells({
  file,
  id,
  solved,
  grade,
  isInvalid,
  isCutOff,
  link,
}: SheetRow): SheetCell[] {
  const reply = typeof grade === 'string' ? undefined : grade;
  const numberOf = (index: number | null = null): number | null =>
    index === null ? null : index + 1;
  return [
    file,
    id,
    solved?.puzzle.disks,
    reply?.verdict ?? (isInvalid ? 'invalid' : 'unreadable'),
    reply?.legalMoves,
    solved?.totalMoves,
    numberOf(reply?.firstWasted),
    numberOf(reply?.fault?.index),
    isCutOff ? 'cut-off' : reply?.feedback.cause,
    typeof grade === 'string' ? grade : grade.feedback.text,
    ...(link === undefined ? [] : [link]),
  ];
}

/** Without the byte order mark, Excel takes UTF-8 for another encoding. */
export function csvHeader(columns: string[]): string {
  return `\uFEFF${csvLine(columns)}`;
}

export function csvLine(cells: SheetCell[]): string {
  return stringify([cells], CSV);
}

/** After an apostrophe, nothing is a formula. The library's own escape misses one after a space. */
function asText(value: string): string {
  return printable(value).replace(/^\s*[=+\-@]/, "'$&");
}

/** A number keeps its digits, and a list or an object its JSON. */
function jsonCell(json: string): string {
  if (/^-?\d/.test(json)) return json;
  return asText(/^"|^null$/.test(json) ? ((JSON.parse(json) as string | null) ?? '') : json);
}

// Grades as CSV, for spreadsheets.
import { stringify, type Options } from 'csv-stringify/browser/esm/sync';
import type { RawJson } from '../../protocol/json.js';
import type { Totals, VerifyBody } from '../../protocol/replies.js';
import { printable } from '../../puzzle/wording.js';
import { statusFor } from './status.js';

export interface SheetRow {
  readonly file: string;
  readonly id?: RawJson;
  /** The puzzle and the length of its solution. It is absent if the row names no valid puzzle. */
  readonly solved?: Totals;
  /** The grade, or the reason why there is none. */
  readonly grade: VerifyBody | string;
  /** The row or the file could not be graded at all, through no fault of the list. */
  readonly isInvalid?: boolean;
  /** A token limit stopped the reply. That is reported as the cause even if the text is refused. */
  readonly isCutOff?: boolean;
  readonly link?: string | null;
}

export type SheetCell = string | number | RawJson | null | undefined;

const COLUMNS = 'file,id,disks,verdict,moves,fewest,first_wasted,first_illegal,cause,feedback';

const CSV: Options = {
  record_delimiter: 'windows',
  // In much of Europe, a spreadsheet splits cells at a semicolon.
  quoted_match: ';',
  cast: { string: asText, object: ({ text }) => jsonCell(text as string) },
};

export function sheetHeader(hasLinks: boolean, extraKeys: string[] = []): string {
  const own = [...COLUMNS.split(','), ...(hasLinks ? ['link'] : [])];
  // A clashing key gets a prefix, because most CSV readers keep only the last of two columns with
  // one name.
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
    statusFor(reply?.verdict, isInvalid),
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

/**
 * A leading apostrophe stops a spreadsheet from running the cell as a formula. The CSV library's
 * own escape misses a formula after a space.
 */
function asText(value: string): string {
  return printable(value).replace(/^\s*[=+\-@]/, "'$&");
}

/** A number keeps its exact digits, and a list or an object is written as JSON. */
function jsonCell(json: string): string {
  if (/^-?\d/.test(json)) return json;
  return asText(/^"|^null$/.test(json) ? ((JSON.parse(json) as string | null) ?? '') : json);
}

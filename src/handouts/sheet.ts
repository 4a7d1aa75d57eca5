// Grades as CSV, for spreadsheets.
import { printable } from '../puzzle/wording.js';
import { WrittenJson } from '../protocol/json.js';
import type { Totals, VerifyBody } from '../protocol/replies.js';

export interface SheetRow {
  readonly file: string;
  readonly id?: WrittenJson;
  /** Absent where the row names no valid puzzle. */
  readonly solved?: Totals;
  /** The reply, or why there is none. */
  readonly grade: VerifyBody | string;
  readonly link?: string | null;
}

const COLUMNS = 'file,id,disks,verdict,moves,fewest,first_wasted,first_illegal,cause,feedback';

/** Without the byte order mark, Excel takes UTF-8 for another encoding. */
export function sheetHeader(hasLinks: boolean): string {
  return `\uFEFF${COLUMNS}${hasLinks ? ',link' : ''}\r\n`;
}

/** Moves count from 1 here, as people count them. */
export function sheetLine({ file, id, solved, grade, link }: SheetRow): string {
  const reply = typeof grade === 'string' ? undefined : grade;
  const numberOf = (index: number | null = null): number | null =>
    index === null ? null : index + 1;
  const cells = [
    file,
    id,
    solved?.puzzle.disks,
    reply?.verdict ?? 'unreadable',
    reply?.legalMoves,
    solved?.totalMoves,
    numberOf(reply?.firstWasted),
    numberOf(reply?.fault?.index),
    reply?.feedback.cause,
    typeof grade === 'string' ? grade : grade.feedback.text,
    ...(link === undefined ? [] : [link]),
  ];
  return `${cells.map(cellOf).join()}\r\n`;
}

function cellOf(value?: string | number | WrittenJson | null): string {
  if (value === undefined || value === null) return '';
  if (typeof value === 'number') return String(value);
  if (value instanceof WrittenJson) return cellOfJson(value.text);
  const text = printable(value);
  // After an apostrophe, a spreadsheet takes nothing for a formula.
  const inert = /^\s*[=+\-@]/.test(text) ? `'${text}` : text;
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** A number keeps its digits, and a list or an object its JSON. */
function cellOfJson(json: string): string {
  if (/^-?\d/.test(json)) return json;
  return cellOf(/^"|^null$/.test(json) ? (JSON.parse(json) as string | null) : json);
}

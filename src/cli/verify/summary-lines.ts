// What `--summary` prints: a table for people, a sheet, or JSON Lines.
import { getBorderCharacters, table } from 'table';
import { csvHeader, csvLine } from '../../grading/export/sheet.js';
import { stringifyObject } from '../../protocol/json.js';
import { badValue } from '../../puzzle/puzzle-error.js';
import { formatCount, printable, quote } from '../../puzzle/wording.js';
import type { OutputFlags } from './grading-flags.js';
import type { Result } from './result.js';
import { cellText, FIGURE_NAMES, summarize, type SummaryCell } from './summary.js';

export async function* summaryLines(
  results: AsyncIterable<Result>,
  named: string,
  { csv, json }: OutputFlags,
): AsyncGenerator<string> {
  const keys = named.split(',').map((key) => key.trim());
  const columns = [...keys, ...FIGURE_NAMES];
  if (keys.includes('') || new Set(columns).size < columns.length) {
    const expected = "different keys with commas between them, and none of the table's own columns";
    throw badValue('summary', expected, named);
  }

  const rows = await summarize(withWarnings(results, keys), keys);
  if (csv) yield csvHeader(columns) + rows.map(csvLine).join('');
  else if (json) yield rows.map((row) => jsonLine(columns, row)).join('');
  else yield aligned([columns, ...rows], keys.length);
}

/**
 * Passes the results through, and warns of the first invalid row and of any key that no row has.
 * The table alone would explain neither.
 */
async function* withWarnings(
  results: AsyncIterable<Result>,
  keys: string[],
): AsyncGenerator<Result> {
  const unseen = new Set(keys.filter((key) => key !== 'disks' && key !== 'totalMoves'));
  let row = 0;
  let hasWarned = false;
  for await (const result of results) {
    row++;
    for (const key of unseen) if (result.members?.has(key)) unseen.delete(key);
    if (result.isInvalid && !hasWarned) {
      console.error(printable(`Row ${formatCount(row)} is the first invalid one. ${result.note}`));
      hasWarned = true;
    }
    yield result;
  }
  for (const key of unseen) console.error(printable(`No row has the key ${quote(key)}.`));
}

function jsonLine(columns: string[], row: SummaryCell[]): string {
  const members = Object.fromEntries(columns.map((name, at) => [name, row[at]]));
  return `${printable(stringifyObject(members))}\n`;
}

function aligned(rows: SummaryCell[][], keyCount: number): string {
  const texts = rows.map((row) => row.map((cell) => printable(cellText(cell))));
  return table(texts, {
    border: { ...getBorderCharacters('void'), bodyJoin: '  ' },
    columnDefault: { alignment: 'right', paddingLeft: 0, paddingRight: 0 },
    columns: Array.from({ length: keyCount }, () => ({ alignment: 'left' })),
    drawHorizontalLine: () => false,
  });
}

import { csvLine, sheetCells, sheetHeader, type SheetCell } from '../../grading/export/sheet.js';
import { joinObjects, stringifyObject, RawJson } from '../../protocol/json.js';
import { printable } from '../../puzzle/wording.js';
import { print } from '../output.js';
import type { OutputFlags } from './grading-flags.js';
import { reachesGoal, type Result } from './result.js';
import { summaryLines } from './summary-lines.js';

type Lines = (results: AsyncIterable<Result>) => AsyncIterable<string>;

/**
 * @param forPeople Formats the results when no flag chooses a format. If it is absent, they are
 * printed as JSON.
 */
export function printResults(
  graded: AsyncIterable<Result>,
  flags: OutputFlags,
  forPeople?: Lines,
): Promise<void> {
  // The exit code becomes 0 only after the last result, so an interrupted call never reports
  // success.
  process.exitCode = 1;
  const results = settingExitCode(graded);
  const hasLinks = flags.link !== undefined;
  if (flags.summary !== undefined) return print(summaryLines(results, flags.summary, flags));
  if (flags.csv) return print(sheet(results, hasLinks));
  return print(flags.json || !forPeople ? jsonLines(results, hasLinks) : forPeople(results));
}

async function* settingExitCode(results: AsyncIterable<Result>): AsyncGenerator<Result> {
  let haveAllPassed = true;
  for await (const result of results) {
    haveAllPassed &&= reachesGoal(result.outcome);
    yield result;
  }
  if (haveAllPassed) process.exitCode = 0;
}

async function* jsonLines(
  results: AsyncIterable<Result>,
  hasLinks: boolean,
): AsyncGenerator<string> {
  for await (const { file, members, extra, outcome, link = null } of results) {
    const source = stringifyObject({
      file,
      id: members?.get('id'),
      extra: extra?.size ? new RawJson(stringifyObject(Object.fromEntries(extra))) : undefined,
    });
    const line = joinObjects(
      source,
      JSON.stringify(outcome),
      JSON.stringify(hasLinks ? { link } : {}),
    );
    yield `${printable(line)}\n`;
  }
}

/**
 * Formats the results as CSV. Rows of a batch are held until the end, because any row may add a
 * column to the header.
 */
async function* sheet(results: AsyncIterable<Result>, hasLinks: boolean): AsyncGenerator<string> {
  const extraKeys = new Set<string>();
  const waiting: { cells: SheetCell[]; extra: Result['extra'] }[] = [];
  let header = sheetHeader(hasLinks);
  for await (const { members, extra, outcome, note = '', link = null, ...row } of results) {
    const grade = 'verdict' in outcome ? outcome : note;
    const cells = sheetCells({
      ...row,
      id: members?.get('id'),
      grade,
      link: hasLinks ? link : undefined,
    });
    for (const key of extra?.keys() ?? []) extraKeys.add(key);
    if (extra ?? waiting.length > 0) {
      waiting.push({ cells, extra });
    } else {
      yield header + csvLine(cells);
      header = '';
    }
  }
  if (waiting.length > 0) yield sheetHeader(hasLinks, [...extraKeys]);
  for (const { cells, extra } of waiting) {
    yield csvLine([...cells, ...[...extraKeys].map((key) => extra?.get(key))]);
  }
}

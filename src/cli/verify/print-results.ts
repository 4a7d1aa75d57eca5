import { sheetHeader, sheetLine } from '../../grading/export/sheet.js';
import { stringifyObject, WrittenJson } from '../../protocol/json.js';
import { printable } from '../../puzzle/wording.js';
import { print } from '../output.js';
import type { OutputFlags } from './grading-flags.js';
import { reachesGoal, type Result } from './result.js';
import { summaryLines } from './summary-lines.js';

type Lines = (results: AsyncIterable<Result>) => AsyncIterable<string>;

/** @param forPeople The form that no flag asks for. Without one, it is JSON. */
export function printResults(
  graded: AsyncIterable<Result>,
  flags: OutputFlags,
  forPeople?: Lines,
): Promise<void> {
  // A run that is cut short has not shown that all passed.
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
    const line = stringifyObject({
      file,
      id: members?.get('id'),
      extra: extra?.size ? new WrittenJson(stringifyObject(Object.fromEntries(extra))) : undefined,
      ...outcome,
      link: hasLinks ? link : undefined,
    });
    yield `${printable(line)}\n`;
  }
}

async function* sheet(results: AsyncIterable<Result>, hasLinks: boolean): AsyncGenerator<string> {
  let extraKeys: string[] | undefined;
  for await (const { members, extra, outcome, note = '', link = null, ...row } of results) {
    if (!extraKeys) {
      extraKeys = [...(extra?.keys() ?? [])];
      yield sheetHeader(hasLinks, extraKeys);
    }
    yield sheetLine({
      ...row,
      id: members?.get('id'),
      grade: 'verdict' in outcome ? outcome : note,
      link: hasLinks ? link : undefined,
      extra: extraKeys.map((key) => extra?.get(key)),
    });
  }
}

import { stringifyObject } from '../../protocol/json.js';
import { parseQuery } from '../../protocol/parse.js';
import { verifyQuery } from '../../protocol/queries.js';
import { sheetHeader, sheetLine } from '../../handouts/sheet.js';
import { solvedView } from '../../protocol/views.js';
import { badValue } from '../../puzzle/puzzle-error.js';
import { rulesOf } from '../../puzzle/rules.js';
import { printable } from '../../puzzle/wording.js';
import { choosePuzzle, type PuzzleFlags } from '../flags.js';
import { print } from '../output.js';
import { gradeBatch } from './batch.js';
import { grade, open, prepare, STANDARD_INPUT } from './grade.js';
import { reachesGoal, type Result } from './result.js';
import { table } from './table.js';

interface Flags extends PuzzleFlags {
  readonly firstPeg?: string;
  readonly pegNames?: string[];
  readonly pattern?: string;
  readonly extract?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly link?: string;
  readonly batch?: string;
}

export async function printGrades(named: string[], options: Flags): Promise<void> {
  const { json, csv, link, batch, seed, ...flags } = options;
  if (seed !== undefined) flags.from = choosePuzzle({ ...flags, seed }).solution.puzzle.from;
  const page = link === undefined ? undefined : pageAt(link);
  const forPrograms = (results: AsyncIterable<Result>): AsyncGenerator<string> =>
    (csv ? sheet : jsonLines)(results, page !== undefined);
  // A run that is cut short has not shown that all passed.
  process.exitCode = 1;

  if (batch !== undefined) {
    if (named.length > 0) throw new Error('Give either files or --batch, not both.');
    // Each row may complete the puzzle, so only what holds for any puzzle is checked here.
    rulesOf(parseQuery(verifyQuery, { ...flags, pegNames: undefined }));
    return print(forPrograms(settingExitCode(gradeBatch(batch, flags, page))));
  }

  const files = named.length > 0 ? named : [STANDARD_INPUT];
  if (files.indexOf(STANDARD_INPUT) !== files.lastIndexOf(STANDARD_INPUT)) {
    throw new Error(`Standard input can be read only once: give ${STANDARD_INPUT} once.`);
  }
  const { solution } = prepare(flags);
  const results = settingExitCode(gradeFiles(files, flags, page));
  return print(json || csv ? forPrograms(results) : table(results, files, solvedView(solution)));
}

function pageAt(url: string): URL {
  const page = URL.parse(url);
  if (!page || !/^https?:$/.test(page.protocol)) {
    throw badValue('link', "the service's address, such as https://hanoi.example.com", url);
  }
  // The links go to students.
  page.username = page.password = '';
  // The page calls the service by relative URLs, so a prefix such as /hanoi needs its last slash.
  if (!/\/$|\.html$/.test(page.pathname)) page.pathname += '/';
  return page;
}

async function* gradeFiles(files: string[], flags: object, page?: URL): AsyncGenerator<Result> {
  for (const file of files) yield { file, ...(await grade(flags, open(file), page)) };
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
  for await (const { file, id, outcome, link = null } of results) {
    yield `${printable(stringifyObject({ file, id, ...outcome, ...(hasLinks && { link }) }))}\n`;
  }
}

async function* sheet(results: AsyncIterable<Result>, hasLinks: boolean): AsyncGenerator<string> {
  yield sheetHeader(hasLinks);
  for await (const { outcome, note = '', link = null, ...row } of results) {
    const grade = 'verdict' in outcome ? outcome : note;
    yield sheetLine({ ...row, grade, link: hasLinks ? link : undefined });
  }
}

import { parseQuery } from '../../protocol/parse.js';
import { verifyQuery } from '../../protocol/queries.js';
import { solvedView } from '../../protocol/views.js';
import { rulesOf } from '../../puzzle/rules.js';
import { choosePuzzle, type PuzzleFlags } from '../flags.js';
import { print, printable } from '../output.js';
import { gradeBatch } from './batch.js';
import { grade, open, prepare, STANDARD_INPUT } from './grade.js';
import { problemOf, reachesGoal, type Result } from './result.js';
import { table } from './table.js';

interface Flags extends PuzzleFlags {
  readonly firstPeg?: string;
  readonly pegNames?: string;
  readonly extract?: boolean;
  readonly json?: boolean;
  readonly batch?: string;
}

export async function verify(
  named: string[],
  { json, batch, seed, ...flags }: Flags,
): Promise<void> {
  if (seed !== undefined) flags.from = choosePuzzle({ ...flags, seed }).solution.puzzle.from;

  if (batch !== undefined) {
    if (named.length > 0) throw new Error('Give either files or --batch, not both.');
    // Each row may complete the puzzle, so only what holds for any puzzle is checked here.
    rulesOf(parseQuery(verifyQuery, flags));
    return print(jsonLines(settingExitCode(gradeBatch(batch, flags))));
  }

  const files = named.length > 0 ? named : [STANDARD_INPUT];
  if (files.indexOf(STANDARD_INPUT) !== files.lastIndexOf(STANDARD_INPUT)) {
    throw new Error(`Standard input can be read only once: give ${STANDARD_INPUT} once.`);
  }
  const { solution } = prepare(flags);
  const results = settingExitCode(gradeFiles(files, flags));
  return print(json ? jsonLines(results) : table(results, files, solvedView(solution)));
}

async function* gradeFiles(files: string[], flags: object): AsyncGenerator<Result> {
  for (const file of files) yield { file, ...(await grade(flags, open(file)).catch(problemOf)) };
}

async function* settingExitCode(results: AsyncIterable<Result>): AsyncGenerator<Result> {
  for await (const result of results) {
    if (!reachesGoal(result)) process.exitCode = 1;
    yield result;
  }
}

async function* jsonLines(results: AsyncIterable<Result>): AsyncGenerator<string> {
  for await (const result of results) yield `${printable(JSON.stringify(result))}\n`;
}

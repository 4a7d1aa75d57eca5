import { parseQuery } from '../../protocol/parse.js';
import { verifyQuery } from '../../protocol/queries.js';
import { solvedView } from '../../protocol/views.js';
import { rulesOf } from '../../puzzle/rules.js';
import { gradeBatch } from './batch.js';
import { assignmentOf, gradeFile, STANDARD_INPUT, type Assignment } from './grade.js';
import { pageAt, parametersIn, type GradingFlags } from './grading-flags.js';
import { printResults } from './print-results.js';
import type { Result } from './result.js';
import { fileTable } from './table.js';

interface Flags extends GradingFlags {
  readonly batch?: string;
}

export async function printGrades(named: string[], { batch, ...flags }: Flags): Promise<void> {
  const parameters = parametersIn(flags);
  const page = pageAt(flags.link);

  if (batch !== undefined) {
    if (named.length > 0) throw new Error('Give either files or --batch, not both.');
    // The rows may supply the rest of the puzzle, so only the flags' own values are checked here.
    rulesOf(parseQuery(verifyQuery, { ...parameters, pegNames: undefined, diskNames: undefined }));
    return printResults(gradeBatch(batch, parameters, page), flags);
  }

  const files = named.length > 0 ? named : [STANDARD_INPUT];
  if (files.indexOf(STANDARD_INPUT) !== files.lastIndexOf(STANDARD_INPUT)) {
    throw new Error(`Standard input can be read only once: give ${STANDARD_INPUT} once.`);
  }
  const assignment = assignmentOf(parameters);
  return printResults(gradeFiles(files, assignment, page), flags, (results) =>
    fileTable(results, files, [solvedView(assignment.solution)]),
  );
}

async function* gradeFiles(
  files: string[],
  assignment: Assignment,
  page?: URL,
): AsyncGenerator<Result> {
  for (const file of files) yield { file, ...(await gradeFile(assignment, file, page)) };
}

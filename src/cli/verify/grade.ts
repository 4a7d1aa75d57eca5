import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import type { Ending } from '../../grading/feedback/causes.js';
import { describeEnding } from '../../grading/feedback/feedback.js';
import { linkTo, MOST_LINKED_BYTES, packList } from '../../grading/export/list-link.js';
import { parseQuery } from '../../protocol/parse.js';
import { toProblem } from '../../protocol/problems.js';
import { verifyQuery, type VerifyQuery } from '../../protocol/queries.js';
import { gradeView, solvedView } from '../../protocol/views.js';
import { inFlags, WordedError } from '../../puzzle/message.js';
import { resolvePuzzle } from '../../puzzle/puzzle.js';
import { Verifier } from '../../grading/reader/verifier.js';
import { solveNow, type Solution } from '../../solver/solution.js';
import { finish } from '../../solver/steps.js';
import { failure, type Graded } from './result.js';

export const STANDARD_INPUT = '-';

type Pieces = Iterable<string | Uint8Array<ArrayBuffer>> | AsyncIterable<Buffer<ArrayBuffer>>;

export function open(file: string): Readable {
  if (file !== STANDARD_INPUT) return createReadStream(file);
  if (process.stdin.isTTY) console.error('Reading from the keyboard. Ctrl-D ends the input.');
  return process.stdin;
}

/** The route's parameters. Only `pegNames` may be repeated here, so that one call grades a mixed class. */
export interface ReadingFlags {
  readonly pegNames?: string | string[];
}

/** Checks the parameters as `/v1/verify` does, and throws the same problems. */
export function prepare({ pegNames, ...parameters }: ReadingFlags): {
  query: VerifyQuery;
  solution: Solution;
  verifier: Verifier;
} {
  const query = parseQuery(verifyQuery, parameters);
  const solution = solveNow(resolvePuzzle(query), query.algorithm);
  return { query, solution, verifier: new Verifier(solution, { ...query, pegNames }) };
}

/** Does as the route does with this query and body. With a `page`, it keeps what a link can hold. */
export async function grade(
  parameters: ReadingFlags,
  body: Pieces,
  page?: URL,
  ending?: Ending,
): Promise<Graded> {
  const { query, solution, verifier } = prepare(parameters);
  const solved = solvedView(solution);
  const kept: BlobPart[] = [];
  let room = page ? MOST_LINKED_BYTES : -1;
  try {
    for await (const piece of body) {
      verifier.write(piece);
      if (room >= 0) kept.push(piece);
      room -= piece.length;
    }
  } catch (error) {
    return { ...failure(error), solved };
  }
  const graded = conclude(verifier, solution, ending);
  const options = { ...query, pegNames: verifier.pegNames };
  const link = page && linkTo(page, solution.puzzle, options, await packList(new Blob(kept)));
  return { ...graded, solved, link };
}

function conclude(verifier: Verifier, solution: Solution, ending?: Ending): Graded {
  try {
    const listGrade = finish(verifier.end(ending));
    const outcome = gradeView(solution, listGrade);
    const isFlawless = outcome.verdict === 'optimal' && !listGrade.feedback.advice;
    return { outcome, note: isFlawless ? undefined : outcome.feedback.text };
  } catch (error) {
    if (!(error instanceof WordedError)) return failure(error);
    const { body, wording } = toProblem(error);
    // A refusal has no feedback, and a crash or a time-out may be the reason for it.
    const before = ending ? `${describeEnding(ending)} ` : '';
    return { outcome: { ...body, detail: before + body.detail }, note: before + inFlags(wording) };
  }
}

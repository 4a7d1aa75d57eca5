import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { linkTo, MAX_LINKED_BYTES, packList } from '../../grading/export/list-link.js';
import { describeEnding } from '../../grading/feedback/feedback.js';
import { prepareGrading, type Grading, type Outcome, type Source } from '../../grading/grading.js';
import { CUT_OFF, passes, withCutOff } from '../../grading/input/answer.js';
import type { ReadOptions } from '../../grading/input/options.js';
import { parseQuery } from '../../protocol/parse.js';
import { toProblem } from '../../protocol/problems.js';
import { verifyQuery } from '../../protocol/queries.js';
import { gradeView, solvedView } from '../../protocol/views.js';
import { inFlags } from '../../puzzle/message.js';
import { resolvePuzzle } from '../../puzzle/puzzle.js';
import { solveNow, type Solution } from '../../solver/solution.js';
import { finish } from '../../solver/steps.js';
import { failure, type Graded } from './result.js';

export const STANDARD_INPUT = '-';

type Piece = string | Uint8Array<ArrayBuffer>;

export function open(file: string): Readable {
  if (file !== STANDARD_INPUT) return createReadStream(file);
  if (process.stdin.isTTY) console.error('Reading from the keyboard. Ctrl-D ends the input.');
  return process.stdin;
}

/**
 * The flags that name pegs and disks. Each may be repeated, so that one call grades lists that use
 * different names.
 */
export type ReadingFlags = Pick<ReadOptions, 'pegNames' | 'diskNames'>;

/** A puzzle, and how to read the lists for it. */
export interface Assignment {
  readonly solution: Solution;
  readonly options: ReadOptions;
  readonly startGrading: () => Grading;
}

/** Checks the parameters as `/v1/verify` does, and throws the same problems. */
export function assignmentOf({ pegNames, diskNames, ...parameters }: ReadingFlags): Assignment {
  const query = parseQuery(verifyQuery, parameters);
  const solution = solveNow(resolvePuzzle(query), query.algorithm);
  const options = { ...query, pegNames, diskNames };
  const startGrading = prepareGrading(solution, options);
  // Start once now, so that a bad pattern throws before any file is read.
  startGrading();
  return { solution, options, startGrading };
}

/** What is known about a text's source, such as how its program ended. */
interface Origin extends Source {
  readonly isCutOff?: boolean;
}

export async function gradeFile(assignment: Assignment, file: string, page?: URL): Promise<Graded> {
  const grading = assignment.startGrading();
  const kept: Piece[] = [];
  let room = page ? MAX_LINKED_BYTES : -1;
  try {
    for await (const piece of open(file) as AsyncIterable<Buffer<ArrayBuffer>>) {
      grading.write(piece);
      if (room >= 0) kept.push(piece);
      room -= piece.length;
    }
  } catch (error) {
    return { ...failure(error), solved: solvedView(assignment.solution) };
  }
  const outcome = finish(grading.end());
  const graded = describe(outcome, assignment, {});
  return page ? withLink(graded, outcome, kept, page) : graded;
}

/**
 * Grades a whole text. The result is a promise only if a link is asked for, which keeps large
 * batches fast.
 */
export function gradeText(
  assignment: Assignment,
  text: Piece,
  origin: Origin,
  page?: URL,
): Graded | Promise<Graded> {
  const grading = assignment.startGrading();
  grading.write(text);
  const outcome = finish(grading.end(origin));
  const graded = describe(outcome, assignment, origin);
  return page ? withLink(graded, outcome, [text], page) : graded;
}

function describe(
  outcome: Outcome,
  { solution }: Assignment,
  { ending, isCutOff = false }: Origin,
): Graded {
  const solved = solvedView(solution);
  if ('grade' in outcome) {
    const reply = withCutOff(gradeView(solution, outcome.grade), isCutOff);
    const isFlawless = reply.verdict === 'optimal' && !outcome.grade.feedback.advice;
    const note = isFlawless ? undefined : reply.feedback.text;
    return { solved, outcome: reply, note, isCutOff: isCutOff && !passes(reply) };
  }
  const { body, wording } = toProblem(outcome.error);
  // A refusal has no feedback, so its message mentions the crash or the token limit that may have
  // caused it.
  const cause = ending ? describeEnding(ending) : isCutOff && CUT_OFF;
  const before = cause ? `${cause} ` : '';
  return {
    solved,
    outcome: { ...body, detail: before + body.detail },
    note: before + inFlags(wording),
    isCutOff,
  };
}

async function withLink(
  graded: Graded,
  { options }: Outcome,
  pieces: Piece[],
  page: URL,
): Promise<Graded> {
  const packed = await packList(new Blob(pieces));
  return { ...graded, link: graded.solved && linkTo(page, graded.solved.puzzle, options, packed) };
}

import { getSystemErrorMap } from 'node:util';
import { passes } from '../../grading/input/answer.js';
import type { WrittenJson } from '../../protocol/json.js';
import { Problem, toProblem, type ProblemBody } from '../../protocol/problems.js';
import type { Totals, VerifyBody } from '../../protocol/replies.js';
import { inFlags } from '../../puzzle/message.js';

/** What the route would answer. */
export type Outcome = VerifyBody | ProblemBody;

export interface Graded {
  readonly outcome: Outcome;
  /** For people: the feedback, or the problem in the command's own flags. Absent if all is well. */
  readonly note?: string;
  /** Absent where no valid puzzle was named. */
  readonly solved?: Totals;
  /** Absent unless links are asked for and the list could be opened. Null if it is too long. */
  readonly link?: string | null;
  /** The fault is the row's or the file's, and so says nothing of the list's author. */
  readonly isInvalid?: boolean;
  /** A token limit stopped the reply, and it does not pass. */
  readonly isCutOff?: boolean;
}

export interface Result extends Graded {
  readonly file: string;
  /** Of a batch's row: all but its moves, and those that mean nothing to the command. */
  readonly members?: ReadonlyMap<string, WrittenJson>;
  readonly extra?: ReadonlyMap<string, WrittenJson>;
}

export type Standing = VerifyBody['verdict'] | 'unreadable' | 'invalid';

export function standingOf({ outcome, isInvalid }: Graded): Standing {
  if ('verdict' in outcome) return outcome.verdict;
  return isInvalid ? 'invalid' : 'unreadable';
}

export function reachesGoal(outcome: Outcome): boolean {
  return 'verdict' in outcome && passes(outcome);
}

/** The problem of one list or file. Not even a failure of the command's own stops the others. */
export function failure(error: unknown): Graded {
  const { body, wording } = problemOf(error);
  return { outcome: body, note: inFlags(wording), isInvalid: true };
}

function problemOf(error: unknown): Problem {
  const { code, errno } = error as NodeJS.ErrnoException;
  if (errno !== undefined) {
    const detail =
      code === 'EISDIR'
        ? 'This is a folder. Name the files in it, as in folder/*.'
        : `Cannot open the file: ${getSystemErrorMap().get(errno)?.[1] ?? code}.`;
    return new Problem(code === 'ENOENT' ? 'not-found' : 'invalid-request', detail);
  }
  const problem = toProblem(error);
  if (problem.body.code !== 'internal') return problem;
  return new Problem('internal', `The command failed on this list: ${String(error)}`);
}

import { getSystemErrorMap } from 'node:util';
import { statusFor, type Status } from '../../grading/export/status.js';
import { passes } from '../../grading/input/answer.js';
import type { RawJson } from '../../protocol/json.js';
import { Problem, toProblem, type ProblemBody } from '../../protocol/problems.js';
import type { Totals, VerifyBody } from '../../protocol/replies.js';
import { inFlags } from '../../puzzle/message.js';

/** The body that `/v1/verify` would answer with. */
export type Outcome = VerifyBody | ProblemBody;

export interface Graded {
  readonly outcome: Outcome;
  /** The feedback or the error, worded for the terminal. It is absent for a flawless solution. */
  readonly note?: string;
  /** The puzzle and the length of its solution. It is absent if no valid puzzle was named. */
  readonly solved?: Totals;
  /**
   * The link that opens the list on the page, if `--link` is given. It is null if the list is too
   * long for a link.
   */
  readonly link?: string | null;
  /** The row or the file could not be graded at all, which says nothing about the list's author. */
  readonly isInvalid?: boolean;
  /** A token limit stopped the model's reply, and the reply does not pass. */
  readonly isCutOff?: boolean;
}

export interface Result extends Graded {
  readonly file: string;
  /**
   * For a row of a batch, `members` has every key but `moves`, and `extra` has those that the
   * command does not use.
   */
  readonly members?: ReadonlyMap<string, RawJson>;
  readonly extra?: ReadonlyMap<string, RawJson>;
}

export function statusOf({ outcome, isInvalid }: Graded): Status {
  return statusFor('verdict' in outcome ? outcome.verdict : undefined, isInvalid);
}

export function reachesGoal(outcome: Outcome): boolean {
  return 'verdict' in outcome && passes(outcome);
}

/** Turns an error into the result of one list, so that the other lists are still graded. */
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

import { getSystemErrorMap } from 'node:util';
import type { WrittenJson } from '../../protocol/json.js';
import { Problem, toProblem, type ProblemBody } from '../../protocol/problems.js';
import type { Solved, VerifyReply } from '../../protocol/replies.js';

/** What the route would answer. */
export type Outcome = VerifyReply | ProblemBody;

export interface Graded {
  readonly outcome: Outcome;
  /** Whether the feedback says more than the verdict does. */
  readonly hasAdvice?: boolean;
  /** Absent where no valid puzzle was named. */
  readonly solved?: Solved;
  /** Absent unless links are asked for and the list could be opened. Null if it is too long. */
  readonly link?: string | null;
}

export type Result = Graded & { readonly file: string; readonly id?: WrittenJson };

export function reachesGoal(outcome: Outcome): boolean {
  return 'verdict' in outcome && (outcome.verdict === 'optimal' || outcome.verdict === 'solved');
}

/** The problem of one list or file. Not even a failure of the command's own stops the others. */
export function problemOf(error: unknown): ProblemBody {
  const { code, errno } = error as NodeJS.ErrnoException;
  if (errno !== undefined) {
    const detail =
      code === 'EISDIR'
        ? 'This is a folder. Name the files in it, as in folder/*.'
        : `Cannot open the file: ${getSystemErrorMap().get(errno)?.[1] ?? code}.`;
    return new Problem(code === 'ENOENT' ? 'not-found' : 'invalid-request', detail).body;
  }
  const { body } = toProblem(error);
  if (body.code !== 'internal') return body;
  return { ...body, detail: `The command failed on this list: ${String(error)}` };
}

import type { ProblemBody, ProblemCode } from '../protocol/problems.js';
import type { AnyPeg, Peg } from '../puzzle/peg.js';
import type { CodeFor } from '../puzzle/puzzle-error.js';

/** A refusal by the service, over HTTP or on a stream. Its message is the problem's `detail`. */
export class HanoiError<P extends AnyPeg = Peg> extends Error {
  override readonly name = 'HanoiError';
  readonly code: CodeFor<ProblemCode, P>;
  readonly status: number;

  /** @param problem The whole problem, with any `errors`, `next`, `line` or `retryAfter`. */
  constructor(readonly problem: Omit<ProblemBody, 'type'>) {
    super(problem.detail);
    this.code = problem.code as typeof this.code;
    this.status = problem.status;
  }
}

/** A proxy in front of the service fails with a page of its own, which is no problem document. */
export async function errorOf(response: Response): Promise<Error> {
  if (response.headers.get('content-type')?.startsWith('application/problem+json')) {
    return new HanoiError((await response.json()) as ProblemBody);
  }
  await response.body?.cancel();
  return new Error(`${response.url} answered ${response.status}, and not as hanoi-service does.`);
}

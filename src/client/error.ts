import type { ProblemBody, ProblemCode } from '../protocol/problems.js';

const PROBLEM_TYPE = 'urn:hanoi-service:problem:';

/** A refusal by the service, over HTTP or on a stream. Its message is the problem's `detail`. */
export class HanoiError extends Error {
  override readonly name = 'HanoiError';
  readonly code: ProblemCode;
  readonly status: number;

  /** @param problem The whole problem, with any `errors`, `next`, `line` or `retryAfter`. */
  constructor(readonly problem: Omit<ProblemBody, 'type'>) {
    super(problem.detail);
    this.code = problem.code;
    this.status = problem.status;
  }
}

/** An HTTP status that came with no problem of the service's, as a gateway's 401 does. */
export class HttpError extends Error {
  override readonly name = 'HttpError';
  /** The seconds to wait, if the reply had a `Retry-After`. */
  readonly retryAfter: number | undefined;

  constructor(
    message: string,
    readonly status: number,
    retryAfter?: string | null,
  ) {
    super(message);
    this.retryAfter = secondsOf(retryAfter ?? '');
  }
}

export async function errorOf(response: Response): Promise<Error> {
  const { url, status, headers } = response;
  if (headers.get('content-type')?.startsWith('application/problem+json')) {
    // A gateway may write problems too.
    const problem = (await response.json()) as Partial<ProblemBody>;
    if (problem.type?.startsWith(PROBLEM_TYPE)) return new HanoiError(problem as ProblemBody);
  } else {
    await response.body?.cancel();
  }
  const message = `${url} answered ${status}, and not as hanoi-service does.`;
  return new HttpError(message, status, headers.get('retry-after'));
}

/** The header holds either seconds or a date. */
function secondsOf(retryAfter: string): number | undefined {
  if (/^\d+$/.test(retryAfter)) return Number(retryAfter);
  const ms = Date.parse(retryAfter) - Date.now();
  return ms > 0 ? Math.ceil(ms / 1000) : undefined;
}

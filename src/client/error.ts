import { parseJsonObject } from '../protocol/json.js';
import type { ProblemBody, ProblemCode } from '../protocol/problems.js';

const PROBLEM_TYPE = 'urn:hanoi-service:problem:';

/**
 * An error that the service reported, over HTTP or on a stream. Its message is the problem's
 * `detail`.
 */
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

/** An HTTP error that did not come from the service itself, such as a gateway's 401. */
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

/**
 * Returns the parsed reply, or throws. Every successful reply of the service has a `puzzle`, so any
 * other body came from something else.
 */
export async function readReply(response: Response): Promise<object> {
  const { url, ok, status, headers } = response;
  const body = parseJsonObject(await response.text());
  if (ok && body?.puzzle) return body;
  if (String(body?.type).startsWith(PROBLEM_TYPE)) throw new HanoiError(body as ProblemBody);
  const message = `${url} answered ${status}, and not as hanoi-service does.`;
  throw new HttpError(message, status, headers.get('retry-after'));
}

/** The header holds either seconds or a date. */
function secondsOf(retryAfter: string): number | undefined {
  if (/^\d+$/.test(retryAfter)) return Number(retryAfter);
  const ms = Date.parse(retryAfter) - Date.now();
  return ms > 0 ? Math.ceil(ms / 1000) : undefined;
}

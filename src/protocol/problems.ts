import { z } from 'zod';
import { renderMessage, WordedError, type Message } from '../puzzle/message.js';
import { UnreadableMoves } from '../grading/reader/refusal.js';
import { PuzzleError } from '../puzzle/puzzle-error.js';

export const PROBLEMS = {
  'invalid-request': { status: 400, title: 'Invalid request' },
  'unreadable-moves': { status: 400, title: 'Unreadable moves' },
  'forbidden-origin': { status: 403, title: 'Forbidden origin' },
  'not-found': { status: 404, title: 'Not found' },
  'method-not-allowed': { status: 405, title: 'Method not allowed' },
  'too-large': { status: 413, title: 'Body too large' },
  'offset-out-of-range': { status: 422, title: 'Offset out of range' },
  'algorithm-not-applicable': { status: 422, title: 'Algorithm not applicable' },
  'puzzle-too-hard': { status: 422, title: 'Puzzle too hard' },
  'solution-too-long': { status: 422, title: 'Solution too long' },
  'upgrade-required': { status: 426, title: 'Upgrade required' },
  'rate-limited': { status: 429, title: 'Rate limited' },
  internal: { status: 500, title: 'Internal error' },
  overloaded: { status: 503, title: 'Overloaded' },
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

export const PROBLEM_MEDIA_TYPE = 'application/problem+json';

export const problemSchema = z.object({
  type: z.string().describe('A URI made from `code`.'),
  title: z.string(),
  status: z.int().min(400).max(599),
  code: z
    .enum(Object.keys(PROBLEMS) as ProblemCode[])
    .meta({ title: 'ProblemCode' })
    .describe('Stable: branch on this.'),
  detail: z.string().describe('What was wrong, and what to send instead.'),
  errors: z
    .array(z.object({ field: z.string(), detail: z.string() }).meta({ title: 'FieldError' }))
    .optional()
    .describe('With `invalid-request`: each field at fault.'),
  next: z.string().optional().describe("With `solution-too-long`: the first page's URL."),
  line: z.int().min(1).optional().describe('With `unreadable-moves`: the line, from 1.'),
  legalMoves: z.int().min(0).optional().describe('With `unreadable-moves`: the moves before it.'),
  option: z
    .string()
    .optional()
    .describe('With `unreadable-moves`: the parameter that would help, such as `pattern`, if any.'),
  suggestion: z
    .object({
      firstPeg: z.int().min(0).max(1).optional(),
      pegNames: z.string().optional(),
      diskNames: z.string().optional(),
      pattern: z
        .union([z.string(), z.array(z.string()).meta({ title: 'PatternList' })])
        .meta({ title: 'Patterns' })
        .optional(),
    })
    .meta({ title: 'Suggestion' })
    .optional()
    .describe(
      'With `unreadable-moves`: parameters to add, with which the text gets a verdict. They are a guess, which `detail` explains.',
    ),
  retryAfter: z
    .int()
    .min(1)
    .optional()
    .describe('With `rate-limited` and `overloaded`: seconds to wait.'),
});

export type ProblemBody = z.infer<typeof problemSchema>;
export type FieldError = { readonly field: string; readonly detail: Message };
type Extensions = Omit<ProblemBody, 'type' | 'title' | 'status' | 'code' | 'detail'>;

/**
 * An RFC 9457 problem. It may be thrown anywhere, and is sent as an HTTP reply or a stream message.
 */
export class Problem extends WordedError {
  readonly body: ProblemBody;

  constructor(code: ProblemCode, wording: Message, extensions: Extensions = {}) {
    super(wording);
    const { title, status } = PROBLEMS[code];
    const type = `urn:hanoi-service:problem:${code}`;
    this.body = { type, title, status, code, detail: this.message, ...extensions };
  }
}

export function invalidRequest(errors: FieldError[]): Problem {
  const wording = errors.flatMap(({ detail }) => [' ', detail].flat()).slice(1);
  const rendered = errors.map(({ field, detail }) => ({ field, detail: renderMessage(detail) }));
  return new Problem('invalid-request', wording, { errors: rendered });
}

/**
 * Converts any error into a problem that is safe to send. The details of an unexpected error are
 * left out.
 */
export function toProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof PuzzleError) {
    const { code, field, wording: detail } = error;
    return code === 'invalid-request'
      ? invalidRequest([{ field, detail }])
      : new Problem(code, detail);
  }
  if (error instanceof UnreadableMoves) {
    const { wording, line, legalMoves, option, suggestion } = error;
    return new Problem('unreadable-moves', wording, { line, legalMoves, option, suggestion });
  }
  return new Problem('internal', 'The service failed to answer. The cause is in its log.');
}

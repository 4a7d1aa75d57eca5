import type { AnyPeg, Peg } from './peg.js';
import { quote } from './wording.js';

type PuzzleErrorCode =
  'invalid-request' | 'offset-out-of-range' | 'algorithm-not-applicable' | 'puzzle-too-hard';

/** Only a puzzle with more than three pegs can be too hard. */
export type CodeFor<Code, P extends AnyPeg> = P extends Peg
  ? Exclude<Code, 'puzzle-too-hard'>
  : Code;

/** A question that has no answer. The message says what to ask instead. */
export class PuzzleError<P extends AnyPeg = Peg> extends Error {
  override readonly name = 'PuzzleError';
  readonly code: CodeFor<PuzzleErrorCode, P>;

  constructor(
    readonly field: string,
    message: string,
    code: PuzzleErrorCode = 'invalid-request',
  ) {
    super(message);
    this.code = code as typeof this.code;
  }
}

export function badValue(field: string, expected: string, value: unknown): PuzzleError {
  return new PuzzleError(field, `${field} must be ${expected}; got ${quote(value)}.`);
}

import { option, worded, WordedError, type Message } from './message.js';
import { quote } from './wording.js';

type PuzzleErrorCode =
  'invalid-request' | 'offset-out-of-range' | 'algorithm-not-applicable' | 'puzzle-too-hard';

/** An invalid or unsolvable request. The message says what to change. */
export class PuzzleError extends WordedError {
  override readonly name = 'PuzzleError';

  constructor(
    readonly field: string,
    wording: Message,
    readonly code: PuzzleErrorCode = 'invalid-request',
  ) {
    super(wording);
  }
}

export function badValue(field: string, expected: string, value: unknown): PuzzleError {
  return new PuzzleError(field, worded`${option(field)} must be ${expected}; got ${quote(value)}.`);
}

export function refuseValue(field: string, expected: string, value: unknown): never {
  throw badValue(field, expected, value);
}

/**
 * Throws for an unknown option. Ignoring a misspelt one would silently solve a different puzzle.
 */
export function refuseUnknown(options: object, known: readonly string[]): void {
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new PuzzleError(
    unknown,
    `${quote(unknown)} is unknown here. The options are ${known.join(', ')}.`,
  );
}

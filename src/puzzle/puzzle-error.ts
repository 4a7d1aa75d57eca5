export type PuzzleErrorCode =
  'invalid-request' | 'offset-out-of-range' | 'algorithm-not-applicable' | 'puzzle-too-hard';

/** A question that has no answer. The message says what to ask instead. */
export class PuzzleError extends Error {
  override readonly name = 'PuzzleError';

  constructor(
    readonly field: string,
    message: string,
    readonly code: PuzzleErrorCode = 'invalid-request',
  ) {
    super(message);
  }
}

// The word that the commands, the sheet and the page all show for a list's result.
import type { VerifyBody } from '../../protocol/replies.js';

export type Status = VerifyBody['verdict'] | 'unreadable' | 'invalid';

/** @param isInvalid Whether there was no text to grade, as when a file cannot be opened. */
export function statusFor(verdict: VerifyBody['verdict'] | undefined, isInvalid = false): Status {
  return verdict ?? (isInvalid ? 'invalid' : 'unreadable');
}

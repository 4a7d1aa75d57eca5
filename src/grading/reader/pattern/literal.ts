// Matches the fixed text between a pattern's placeholders.
import { fold } from '../name-set.js';

const SPACE = ' '.charCodeAt(0);

/**
 * In a compiled literal, a line break marks where spaces are optional. A pattern cannot contain a
 * line break itself.
 */
const OPTIONAL_SPACE = '\n'.charCodeAt(0);

const PUNCTUATION = / ?([^\p{L}\p{M}\p{N} ]) ?/gu;

export const NO_MATCH = -1;

/**
 * Compiles a literal. It matches in any case, with spaces of any width, and with or without spaces
 * around punctuation.
 */
export function literalOf(text: string): string {
  return fold(text).replace(/ +/g, ' ').replace(PUNCTUATION, '\n$1\n').replaceAll('\n\n', '\n');
}

/** Where a literal ends if it stands at `start` of a folded text, and otherwise `NO_MATCH`. */
export function endOfLiteral(literal: string, folded: string, start: number): number {
  let at = start;
  for (let index = 0; index < literal.length; index++) {
    const code = literal.charCodeAt(index);
    if (code !== OPTIONAL_SPACE && folded.charCodeAt(at++) !== code) return NO_MATCH;
    if (code === OPTIONAL_SPACE || code === SPACE) {
      while (folded.charCodeAt(at) === SPACE) at++;
    }
  }
  return at;
}

// The fixed text of a pattern, between its blanks.
import { fold } from '../name-set.js';

const SPACE = ' '.charCodeAt(0);

/** In a literal, this stands where spaces are optional. A pattern has no line break of its own. */
const OPTIONAL_SPACE = '\n'.charCodeAt(0);

const PUNCTUATION = / ?([^\p{L}\p{M}\p{N} ]) ?/gu;

export const NO_MATCH = -1;

/** Matches in any case. Spaces may have any width, and around punctuation they are optional. */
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

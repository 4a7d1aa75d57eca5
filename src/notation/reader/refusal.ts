import { quote } from '../../puzzle/wording.js';
import type { Excerpt } from './excerpt.js';

/** Why a body gets no verdict. */
export interface Refusal {
  readonly line: number;
  readonly detail: string;
  /** How many moves stand above that line. Needed only where the reader went on past it. */
  readonly movesBefore?: number;
  /** Set where the whole body is at fault, and not just this line. */
  readonly cause?: 'unknown-names' | 'positions';
}

/** What a decoder leaves of bytes that are not UTF-8, or of UTF-16. */
export const UNDECODABLE_TEXT = /[\0\uFFFD]/;

export function refusalAt({ line, text }: Excerpt, reason: string, movesBefore?: number): Refusal {
  return { line, detail: `Cannot read line ${line}, at ${quote(text)}: ${reason}`, movesBefore };
}

export function notUtf8(line: number): Refusal {
  return {
    line,
    detail: `This is not UTF-8 text: line ${line} holds bytes of another encoding, or the U+FFFD that replaces them. Save it as UTF-8, uncompressed.`,
  };
}

export function mayBeTitle(excerpt: Excerpt): Refusal {
  const reason =
    'this may be a title or the first move. Remove it, or write it like the other moves.';
  return refusalAt(excerpt, reason, 0);
}

export function positionsNotMoves(excerpt: Excerpt): Refusal {
  const reason =
    'these are positions, not moves. List the moves between them, like this: Move disk 1 from A to C.';
  return { ...refusalAt(excerpt, reason, 0), cause: 'positions' };
}

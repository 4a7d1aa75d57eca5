import type { TextLine } from './lines/splitter.js';

/** A line's number, and a short piece of it. */
export interface Excerpt {
  readonly line: number;
  readonly text: string;
}

const LONGEST_EXCERPT = 60;

const OPENING_WORD = /^[\p{L}\p{M}\p{N}\p{Cs}]+/u;
const CLOSING_WORD = /[\p{L}\p{M}\p{N}\p{Cs}]+$/u;

export function excerptOf({ number, text }: TextLine): Excerpt {
  return { line: number, text: excerptAround('', text.trimStart()) };
}

/** A short piece of a line, in whole words, around the place where `before` meets `after`. */
export function excerptAround(before: string, after: string): string {
  const line = before + after;
  const room = Math.max(LONGEST_EXCERPT / 2, LONGEST_EXCERPT - after.length);
  const start = Math.max(0, before.length - room);
  const end = start + LONGEST_EXCERPT;

  const cut = line.slice(start, end);
  let whole = cut;
  if (start > 0 && OPENING_WORD.test(line.charAt(start - 1)))
    whole = whole.replace(OPENING_WORD, '');
  if (OPENING_WORD.test(line.charAt(end))) whole = whole.replace(CLOSING_WORD, '');
  // An endless word, or a script without spaces, has to be cut somewhere.
  return whole.trim() || cut.trim();
}

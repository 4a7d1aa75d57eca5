import { WORD_OR_NUMBER } from '../check/similar-lines.js';

/** A line with text in which no pattern matches. */
export interface UnmatchedLine {
  readonly line: number;
  readonly text: string;
  /** If only unknown peg names kept the line from matching, these are those names. */
  readonly pegNames: string[];
}

/**
 * The unmatched lines that may be moves. They name two of the list's pegs, or have one where the
 * pattern has a peg.
 */
export function unmatchedLinesWithPegs(
  unmatchedLines: readonly UnmatchedLine[],
  pegNames: readonly string[],
): UnmatchedLine[] {
  const isPeg = (word: string): boolean =>
    pegNames.includes(word) || pegNames.includes(word.toLowerCase());
  return unmatchedLines.filter(
    (unmatched) =>
      unmatched.pegNames.some(isPeg) ||
      new Set(unmatched.text.match(WORD_OR_NUMBER)?.filter(isPeg)).size > 1,
  );
}

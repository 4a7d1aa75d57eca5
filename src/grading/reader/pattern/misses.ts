import { WORD_OR_NUMBER } from '../check/like-lines.js';

/** A line with text in which no pattern matches. */
export interface Miss {
  readonly line: number;
  readonly text: string;
  /** The words that stand where a pattern has its pegs, if only unknown names kept it from matching. */
  readonly pegNames: string[];
}

/** Those that may be moves: they name two of the list's pegs, or have one in a peg's place. */
export function missesWithPegs(misses: readonly Miss[], pegNames: readonly string[]): Miss[] {
  const isPeg = (word: string): boolean =>
    pegNames.includes(word) || pegNames.includes(word.toLowerCase());
  return misses.filter(
    (miss) =>
      miss.pegNames.some(isPeg) || new Set(miss.text.match(WORD_OR_NUMBER)?.filter(isPeg)).size > 1,
  );
}

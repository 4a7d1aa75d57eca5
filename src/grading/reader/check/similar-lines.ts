// Finds lines that are the same except for a few values. A program printed them, so they may be
// moves even if they could not be read.
import type { Entry } from '../lex/record.js';

/**
 * Matches a word or a number. Each Chinese character counts as a word, and so does a run of Latin
 * letters inside another script.
 */
export const WORD_OR_NUMBER =
  /\p{sc=Han}|[\p{sc=Latin}\p{M}]+|(?:(?![\p{sc=Han}\p{sc=Latin}])[\p{L}\p{M}])+|\d+/gu;

/**
 * The most columns in which similar lines may differ: two pegs, each perhaps with a suffix, the
 * disk and the move's number.
 */
const MAX_VARYING_COLUMNS = 6;

/** The largest share of their words that may be distinct values in those columns. */
const MAX_VARYING_SHARE = 0.6;
const WORD_OFFSET = 5;

export interface SimilarLines {
  readonly entries: [Entry, ...Entry[]];
  /** The words and numbers of each line. */
  readonly rows: string[][];
  /** The columns in which the rows differ, and the words that occur in those columns. */
  readonly varyingColumns: number[];
  readonly words: string[];
}

/**
 * Returns each group of two or more similar lines, largest first. `Von hier nach dort` and
 * `Von hier nach da` are one group.
 */
export function similarLinesIn(entries: readonly Entry[]): SimilarLines[] {
  const byForm = new Map<string, [Entry, string[]][]>();
  for (const entry of entries) {
    const row = entry.record.text.match(WORD_OR_NUMBER) ?? [];
    const form = row.map((value) => (/\d/.test(value) ? '#' : '@')).join('');
    if (!form) continue;
    const same = byForm.get(form) ?? [];
    same.push([entry, row]);
    byForm.set(form, same);
  }
  const groups = [...byForm.values()].flatMap((all) => {
    // A title or a total may have as many words as a move, so the group is also tried without its
    // first and last line.
    const choices = [all, all.slice(1), all.slice(0, -1), all.slice(1, -1)].flatMap(ifAlike);
    const [best] = choices.sort((one, other) => wordsPerLine(one) - wordsPerLine(other));
    return best ?? [];
  });
  return groups.sort((one, other) => other.rows.length - one.rows.length);
}

function ifAlike(lines: [Entry, string[]][]): SimilarLines[] {
  const rows = lines.map(([, row]) => row);
  const [first = []] = rows;
  const varyingColumns = [...first.keys()].filter((at) =>
    rows.some((row) => row[at] !== first[at]),
  );
  const values = new Set(rows.flatMap((row) => varyingColumns.map((at) => row[at] as string)));
  const words = [...values].filter((value) => !/\d/.test(value));
  const entries = lines.map(([entry]) => entry) as SimilarLines['entries'];
  // Unrelated sentences of the same length differ in almost every word.
  const areAlike =
    varyingColumns.length <= MAX_VARYING_COLUMNS &&
    words.length <= MAX_VARYING_SHARE * rows.length * first.length;
  return rows.length > 1 && areAlike ? [{ entries, rows, varyingColumns, words }] : [];
}

/**
 * Scores a group, and lower is better. The offset means that a line is left out only if it adds
 * several words that the others lack.
 */
const wordsPerLine = ({ words, rows }: SimilarLines): number =>
  (words.length + WORD_OFFSET) / rows.length;

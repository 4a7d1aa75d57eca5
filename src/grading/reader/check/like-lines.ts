// Lines that are alike but for a few values are what a program prints, whether they were read or not.
import type { Entry } from '../lex/record.js';

/** A word or a number. A Chinese name is often one character, and a Latin one may stand within other script. */
export const WORD_OR_NUMBER =
  /\p{sc=Han}|[\p{sc=Latin}\p{M}]+|(?:(?![\p{sc=Han}\p{sc=Latin}])[\p{L}\p{M}])+|\d+/gu;

/** A move has two pegs, a disk and a number of its own, and a peg's name may take a suffix. */
const MOST_PLACES = 6;

export interface LikeLines {
  readonly entries: [Entry, ...Entry[]];
  /** The words and numbers of each. */
  readonly rows: string[][];
  /** The places at which the rows differ, and the words that take turns there. */
  readonly places: number[];
  readonly words: string[];
}

/** Each group of two or more, largest first: `Von hier nach dort`, `Von hier nach da`. */
export function likeLinesIn(entries: readonly Entry[]): LikeLines[] {
  const byForm = new Map<string, [Entry, string[]][]>();
  for (const entry of entries) {
    const row = entry.record.text.match(WORD_OR_NUMBER) ?? [];
    const form = row.map((value) => (/\d/.test(value) ? '#' : '@')).join('');
    if (!byForm.get(form)?.push([entry, row]) && form) byForm.set(form, [[entry, row]]);
  }
  const groups = [...byForm.values()].flatMap((all) => {
    // A title or a total may have as many words as a move.
    const choices = [all, all.slice(1), all.slice(0, -1), all.slice(1, -1)].flatMap(ifAlike);
    const [best] = choices.sort((one, other) => newness(one) - newness(other));
    return best ?? [];
  });
  return groups.sort((one, other) => other.rows.length - one.rows.length);
}

function ifAlike(lines: [Entry, string[]][]): LikeLines[] {
  const rows = lines.map(([, row]) => row);
  const [first = []] = rows;
  const places = [...first.keys()].filter((at) => rows.some((row) => row[at] !== first[at]));
  const values = new Set(rows.flatMap((row) => places.map((at) => row[at] as string)));
  const words = [...values].filter((value) => !/\d/.test(value));
  const entries = lines.map(([entry]) => entry) as LikeLines['entries'];
  // Sentences that happen to be equally long have new words at almost every place.
  const areAlike = places.length <= MOST_PLACES && words.length <= 0.6 * rows.length * first.length;
  return rows.length > 1 && areAlike ? [{ entries, rows, places, words }] : [];
}

/** A line is worth leaving out only if it brings several words that the others lack. */
const newness = ({ words, rows }: LikeLines): number => (words.length + 5) / rows.length;

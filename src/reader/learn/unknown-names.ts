// Where no moves are found, the commonest cause is that the pegs have names of their own.
import type { Entry } from '../lex/record.js';
import { finalNamingOf } from '../peg-names.js';
import type { Task } from '../task.js';

export interface UnknownNames {
  readonly names: string[];
  readonly entries: Entry[];
  /** In how many places of a line they take turns. */
  readonly places: number;
}

/** A Chinese name is often one character. */
const WORD = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}])+/gu;

/** Finds lines that are alike but for one or two places, which take turns among a few words. */
export function unknownNamesIn(entries: readonly Entry[], task: Task): UnknownNames | undefined {
  const byLength = new Map<number, { entry: Entry; words: string[] }[]>();
  for (const entry of entries) {
    const { text, position, stack } = entry.record;
    const words = position === undefined && !stack ? (text.match(WORD) ?? []) : [];
    if (words.length < 2) continue;
    if (!byLength.has(words.length)) byLength.set(words.length, []);
    byLength.get(words.length)?.push({ entry, words });
  }

  for (const all of byLength.values()) {
    // A title or a total may have as many words as a move.
    for (const rows of [all, all.slice(1), all.slice(0, -1), all.slice(1, -1)]) {
      const [first] = rows;
      if (!first || rows.length < 2) continue;
      const places = [...first.words.keys()].filter((at) =>
        rows.some(({ words }) => words[at] !== first.words[at]),
      );
      if (places.length < 1 || places.length > 3) continue;
      const names = [
        ...new Set(rows.flatMap(({ words }) => places.map((at) => words[at] as string))),
      ];
      const naming = finalNamingOf(names, task);
      if (names.length > task.pegs || (naming && names.every(naming))) continue;
      return { names, entries: rows.map(({ entry }) => entry), places: places.length };
    }
  }
  return undefined;
}

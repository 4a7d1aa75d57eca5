// Refuses a text with similar lines that were not read. They may be moves in an unknown language,
// such as `Von hier nach dort` and `Von hier nach da`.
import type { ReadContext } from '../context.js';
import type { Entry } from '../lex/record.js';
import { askForNames, namingOf } from '../peg-names.js';
import { refusalAt, type Refusal } from '../refusal.js';
import { similarLinesIn, type SimilarLines } from './similar-lines.js';

export const NO_WHOLE_MOVE = 'no whole move is found here.';

export function unreadLines(entries: Entry[], context: ReadContext): Refusal | undefined {
  const text = entries.filter(({ record }) => record.position === undefined && !record.stack);
  const lines = similarLinesIn(text).find(mayBeMoves);
  if (!lines) return undefined;
  const [first] = lines.entries;
  const names = lines.words.map((word) => (word.length === 1 ? word.toUpperCase() : word));
  const hasOwnNames = names.length === context.pegs && !namingOf(names, context);
  return hasOwnNames
    ? askForNames(lines.words, first.line, context)
    : refusalAt(first, NO_WHOLE_MOVE, 0, 'pattern');
}

/**
 * The lines may be moves if a word or two numbers vary in them, or if each is a pair of digits.
 * `Step 1` and `Step 2` are not.
 */
function mayBeMoves({ rows, varyingColumns, words }: SimilarLines): boolean {
  const hasWords = rows[0]?.some((value) => /\p{L}/u.test(value));
  if (!hasWords) {
    return varyingColumns.length > 0 && rows.every((row) => /^\d\d$/.test(row.join(' ')));
  }
  return words.length > 0 || varyingColumns.length > 1;
}

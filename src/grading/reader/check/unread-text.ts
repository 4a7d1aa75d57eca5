// Text that was passed over, and yet may be a list of moves.
import type { Entry, Lexed } from '../lex/record.js';
import { askForNames, namingOf } from '../peg-names.js';
import { refusalAt, type Refusal } from '../refusal.js';
import type { Brief } from '../brief.js';
import { RECURSION, speaksOfSeveral } from '../vocabulary.js';
import { likeLinesIn, VALUE } from './like-lines.js';

const UNKNOWN =
  'no whole move is found here. Write each move like this, as UTF-8 text: Move disk 1 from A to C.';

/** `Von hier nach dort`: like lines, in which as many words as there are pegs take turns. */
export function ownNames(entries: Entry[], brief: Brief, movesRead: number): Refusal | undefined {
  const lines = likeLinesIn(entries.filter(({ record }) => !record.stack));
  if (!lines || lines.rows.length <= movesRead || lines.words.length !== brief.pegs)
    return undefined;
  const names = lines.words.map((word) => (word.length === 1 ? word.toUpperCase() : word));
  // Names come back from line to line, but not within one, as they do in the drawing `oo|oo`.
  const isTwice = (row: string[]): boolean =>
    lines.words.some((word) => row.indexOf(word) !== row.lastIndexOf(word));
  const repeat =
    lines.rows.length * lines.places.length > names.length && !lines.rows.every(isTwice);
  return repeat && !namingOf(names, brief)
    ? askForNames(lines.words, lines.entries[0].line, brief)
    : undefined;
}

/** `02`, `01`, `21`: three or more like lines, which are more than were read. */
export function unreadLines(entries: Entry[], movesRead: number): Refusal | undefined {
  const lines = likeLinesIn(entries);
  const areMany = lines && lines.rows.length > Math.max(2, movesRead);
  return areMany ? refusalAt(lines.entries[0], UNKNOWN, 0, 'pattern') : undefined;
}

/** A prompt, an apology or a program's source has no moves. Data, or several lines that name pegs, may have some. */
export function unreadRecord(entries: Entry[], { puzzle }: Brief): Refusal | undefined {
  const isProgram = entries.some(({ record }) => RECURSION.test(record.text));
  const withPegs = isProgram ? [] : entries.filter(({ record }) => namesPegs(record));
  const data = entries.find(
    ({ record, brackets }) => brackets || record.isBroken || isData(record),
  );
  const suspect = data ?? (withPegs.length >= (puzzle.disks > 1 ? 3 : 1) ? withPegs[0] : undefined);
  return suspect && refusalAt(suspect, UNKNOWN, 0, 'pattern');
}

/** `[12, 13, 23]`, `A->B->C`, `Peg A: 3 2 1`, bytes that are no text, or one line that repeats itself. */
function isData({ text, stack }: Lexed): boolean {
  const values = text.replace(/\d+/g, '0').match(VALUE) ?? [];
  const repeats = values.length > 5 && new Set(values).size < Math.min(values.length / 2, 20);
  return repeats || !!stack?.disks.length || /^\s*[[{](?!\s*[\]}])|\0|->.{1,9}->/.test(text);
}

/** `A'dan C'ye` or `red -> blue`, but not the plan `Move 2 disks from A to B`. */
function namesPegs({ text, blanks, words }: Lexed): boolean {
  if (speaksOfSeveral(words)) return false;
  const letters = text.match(/\b[A-H]\b/g) ?? [];
  return blanks.length > 1 || letters.length > 1 || /\p{L} ?-+> ?\p{L}/u.test(text);
}

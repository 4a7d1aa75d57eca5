// Says what a record is that stands among a list's moves, and is none of them.
import type { Scoresheet } from '../../feedback/scoresheet.js';
import type { Layout } from '../learn/layout.js';
import type { Blank, Lexed } from '../lex/record.js';
import { speaksOfSeveral } from '../vocabulary.js';

export type Leftover =
  /** A board, a comment, a heading or a total: `Total moves from A to C: 7` */
  | 'harmless'
  /** `Now for the big one` */
  | 'remark'
  /** `...`, or `(4 more moves)` */
  | 'ellipsis'
  /** `Move disk 2 from A to None` */
  | 'half a move'
  /** `Now the big one goes from A over to C` */
  | 'like a move'
  /** `[1, 0, 2]` among sentences */
  | 'a move';

const ELLIPSIS =
  /^[\s,([*_#/-]*(?:(?:\. ?){3,5}(?!\.)|[…⋮]|\?+$)|\band so on\b|^\W*etc\b|\b(?:more|remaining) moves\b|\bmoves omitted\b/i;

export function judge(record: Lexed, layout: Layout | undefined, sheet: Scoresheet): Leftover {
  if (!layout || record.position !== undefined) return 'harmless';
  const { blanks, words, text, wording } = record;
  const { sample } = layout;
  if (record.isBroken) return 'half a move';
  if (record.form === 'comment' || (record.stack && !record.notation)) return 'harmless';
  if (ELLIPSIS.test(text)) return 'ellipsis';
  if (words.length === 0) return judgeValues(record, sample);
  // Below a solution, `Move 3 disks from A to C` sums it up, but `Move 2 disks from C to A` undoes it.
  const count = Number(blanks.find(({ label }) => label === 'count')?.value);
  if (count < sheet.puzzle.disks && /^ move # \w+ from/.test(wording) && sheet.passes)
    return 'a move';
  if (speaksOfSeveral(words) || isHeading(record, sample)) return 'harmless';
  if (record.notation || (!sample.isKnown && wording.includes(sample.wording))) return 'a move';

  const pegs = blanks.filter((blank) => isPegLike(blank, layout));
  if (pegs.length > 1 && !isTrace(record, pegs)) return 'like a move';
  const hasValue = blanks.some(({ label }) => label !== 'step');
  const hasSign = /\b(?:to|from|move disk)\b|->/.test(wording);
  if (!isPartOf(record, sample) && !(record.isKnown && hasValue && hasSign)) return 'remark';
  return words.length > sample.words.length + 1 ? 'like a move' : 'half a move';
}

/** Values with no word: a pair, a row of a drawing such as `2 | 1`, or a count. */
function judgeValues({ notation, blanks, form }: Lexed, sample: Lexed): Leftover {
  const isDrawn = form === 'line' && blanks.every(({ kind }) => kind === 'number');
  if (sample.words.length > 0)
    return notation && !(isDrawn && blanks.length > 2) ? 'a move' : 'harmless';
  if (!notation) return blanks.length > 0 ? 'remark' : 'harmless';
  return blanks.length < sample.blanks.length ? 'half a move' : 'a move';
}

function isPegLike({ kind, label, value }: Blank, { sample, main }: Layout): boolean {
  if (label === 'from' || label === 'to') return true;
  if (label || kind !== sample.blanks[main.columns.to]?.kind) return false;
  return kind === 'name' || value.length === 1;
}

/** A heading or a total has words of its own and a colon: `Züge von A nach C: 7` */
function isHeading({ text, words, isKnown }: Lexed, sample: Lexed): boolean {
  const hasOwnWords = !isKnown && words.some((word) => !sample.words.includes(word));
  return hasOwnWords && /[:：]\W{0,9}(?:\d{1,20}\W{0,9})?$/.test(text.trimEnd());
}

/** It has all the words of a move, or no other words than those: `Move disk 1 fr` */
function isPartOf({ words, blanks }: Lexed, sample: Lexed): boolean {
  if (sample.words.length === 0) return false;
  const hasAll = blanks.length > 0 && sample.words.every((word) => words.includes(word));
  const hasNoOther = words.every((word) => sample.words.some((each) => each.startsWith(word)));
  const values = blanks.filter(({ label }) => label !== 'step');
  return hasAll || (hasNoOther && words.length + values.length > 1);
}

/** A call such as `hanoi(2, A, B, C)`, or just some numbers. */
function isTrace({ blanks, isKnown, words }: Lexed, pegs: Blank[]): boolean {
  if (isKnown || blanks.some(({ label }) => label === 'disk')) return false;
  const areBare = pegs.every(({ kind, label }) => kind === 'number' && !label);
  return pegs.length > 2 || (areBare && !words.includes('->'));
}

// The one place that judges the records that are no moves. A solution checks itself: with a move
// missing it is almost never legal and complete. So most lines need no rule about their wording.
import type { Layout } from '../learn/layout.js';
import type { Blank, Lexed } from '../lex/record.js';

export type Leftover =
  /** A board, a rule, a comment or a title. */
  | 'harmless'
  /** It matters only if the list is a move short. */
  | 'remark'
  /** It stands for moves that are left out. */
  | 'ellipsis'
  | 'half a move'
  | 'another move';

const ELLIPSIS =
  /^[\s,([*_#/-]*(?:(?:\. ?){3,5}(?!\.)|[…⋮]|\?+$)|\band so on\b|^\W*etc\b|\b(?:more|remaining) moves\b|\bmoves omitted\b/i;

export function judge(record: Lexed, layout: Layout): Leftover {
  const { blanks, words, text } = record;
  if (record.isBroken) return 'half a move';
  if (record.form === 'comment' || (record.stack && !record.notation)) return 'harmless';
  if (ELLIPSIS.test(text)) return 'ellipsis';
  if (blanks.length + words.length === 0) return 'harmless';
  if (words.length === 0) return judgeValues(record, layout);

  if (speaksOfTheWhole(record, layout.sample)) return 'remark';
  const pegs = blanks.filter((blank) => isPegLike(blank, layout));
  if (record.notation || (pegs.length > 1 && !isTrace(record, pegs))) return 'another move';
  if (isPartOf(record, layout.sample)) return 'half a move';
  const hasValue = blanks.some(({ label }) => label !== 'step') && record.position === undefined;
  return record.isKnown && hasValue && /(?:->|to|from|move disk)\b|->/.test(words.join(' '))
    ? 'half a move'
    : 'remark';
}

/** Values with no word: a pair, a row of a drawing, or a count. */
function judgeValues({ notation, blanks, form }: Lexed, { sample }: Layout): Leftover {
  const isDrawn =
    form === 'line' && blanks.length > 2 && blanks.every(({ kind }) => kind === 'number');
  if (!notation || (isDrawn && sample.words.length > 0)) return 'remark';
  return sample.words.length === 0 && blanks.length < sample.blanks.length
    ? 'half a move'
    : 'another move';
}

function isPegLike({ kind, label, value }: Blank, { pegKind }: Layout): boolean {
  if (label === 'from' || label === 'to') return true;
  return (
    kind === pegKind &&
    !label &&
    (kind === 'name' || (kind === 'letter' ? value <= 'H' : value.length === 1))
  );
}

/** "Moved 3 disks from A to C", or a heading or a total, which has words of its own and a colon. */
function speaksOfTheWhole({ text, blanks, words, isKnown }: Lexed, sample: Lexed): boolean {
  if (blanks.some(({ label, value }) => label === 'count' && value !== '1')) return true;
  return !isKnown && /:\W*\d*\W*$/.test(text) && words.some((word) => !sample.words.includes(word));
}

/** It has all the words of a move, or no other words than those. */
function isPartOf({ words, blanks }: Lexed, sample: Lexed): boolean {
  if (sample.words.length === 0) return false;
  const hasAll = blanks.length > 0 && sample.words.every((word) => words.includes(word));
  const hasNoOther = words.every((word) => sample.words.some((each) => each.startsWith(word)));
  return (
    hasAll ||
    (hasNoOther && words.length + blanks.filter(({ label }) => label !== 'step').length > 1)
  );
}

/** A call such as `hanoi(2, A, B, C)`, or just some numbers. */
function isTrace({ blanks, isKnown, words }: Lexed, pegs: Blank[]): boolean {
  if (isKnown || blanks.some(({ label }) => label === 'disk')) return false;
  return (
    pegs.length > 2 ||
    (!words.includes('->') && pegs.every(({ kind, label }) => kind === 'number' && !label))
  );
}

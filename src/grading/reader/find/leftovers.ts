// Classifies a record that stands among a list's moves, and is not one of them.
import type { Scoresheet } from '../../feedback/scoresheet.js';
import type { Layout } from '../learn/layout.js';
import type { Blank, Lexed } from '../lex/record.js';
import { speaksOfSeveral } from '../vocabulary.js';

export type Leftover = 'remark' | 'ellipsis' | 'half a move' | 'like a move' | 'a move';

interface Subject {
  readonly record: Lexed;
  readonly layout: Layout;
  readonly sheet: Scoresheet;
}

const ELLIPSIS =
  /^[\s,([*_#/-]*(?:(?:\. ?){3,5}(?!\.)|[…⋮]|\?+$)|\band so on\b|^\W*etc\b|\b(?:more|remaining) moves\b|\bmoves omitted\b/i;

/** The first rule that applies decides. A record that fits none is a remark. */
const RULES: [(subject: Subject) => boolean, Leftover][] = [
  [isBoardOrComment, 'remark'], //     A: 2 1
  [isEllipsis, 'ellipsis'], //         (4 more moves)
  [lacksValue, 'half a move'], //      2 0, among triples
  [isRowOfDrawing, 'remark'], //       3 2 1, among sentences
  [undoesSolution, 'a move'], //       Move 2 disks from C to A
  [isHeadingOrTotal, 'remark'], //     Total moves from A to C: 7
  [isOtherNotation, 'a move'], //      [1, 0, 2], among sentences
  [namesTwoPegs, 'like a move'], //    Now the big one goes from A over to C
  [isPartOfMove, 'half a move'], //    Move disk 2 from A to None
];

export function classify(record: Lexed, layout: Layout | undefined, sheet: Scoresheet): Leftover {
  if (!layout || record.position !== undefined) return 'remark';
  const subject = { record, layout, sheet };
  return RULES.find(([applies]) => applies(subject))?.[1] ?? 'remark';
}

function isBoardOrComment({ record }: Subject): boolean {
  return record.form === 'comment' || (!!record.stack && !record.notation);
}

function isEllipsis({ record }: Subject): boolean {
  return ELLIPSIS.test(record.text);
}

function lacksValue({ record, layout: { sample } }: Subject): boolean {
  const areBare = record.words.length === 0 && sample.words.length === 0;
  return areBare && !!record.notation && record.blanks.length < sample.blanks.length;
}

function isRowOfDrawing({ record, layout }: Subject): boolean {
  const { words, blanks, form, notation } = record;
  if (words.length > 0) return false;
  const isRow =
    form === 'line' && blanks.length > 2 && blanks.every(({ kind }) => kind === 'number');
  return !notation || (isRow && layout.sample.words.length > 0);
}

/**
 * Below a solution, `Move 3 disks from A to C` sums it up. The same line about fewer disks than the
 * puzzle has is a further move.
 */
function undoesSolution({ record, sheet }: Subject): boolean {
  const count = Number(record.blanks.find(({ label }) => label === 'count')?.value);
  return count < sheet.puzzle.disks && /^ move # \w+ from/.test(record.wording) && sheet.passes;
}

/**
 * A heading or a total speaks of several disks, or has words that the moves lack and ends in a
 * colon or a count.
 */
function isHeadingOrTotal({ record, layout }: Subject): boolean {
  const { text, words, isKnown } = record;
  const hasOwnWords = !isKnown && words.some((word) => !layout.sample.words.includes(word));
  return (
    speaksOfSeveral(words) ||
    (hasOwnWords && /[:：]\W{0,9}(?:\d{1,20}\W{0,9})?$/.test(text.trimEnd()))
  );
}

function isOtherNotation({ record, layout: { sample } }: Subject): boolean {
  return !!record.notation || (!sample.isKnown && record.wording.includes(sample.wording));
}

function namesTwoPegs({ record, layout }: Subject): boolean {
  const pegKind = layout.sample.blanks[layout.main.columns.to]?.kind;
  const isPeg = ({ kind, label, value }: Blank): boolean =>
    label === 'from' ||
    label === 'to' ||
    (!label && kind === pegKind && (kind === 'name' || value.length === 1));
  return record.blanks.filter(isPeg).length > 1;
}

/** A broken move has all the words of a move, or only such words, and at most one word more. */
function isPartOfMove({ record, layout: { sample } }: Subject): boolean {
  const { words, blanks, isKnown, wording } = record;
  if (words.length > sample.words.length + 1) return false;
  const values = blanks.filter(({ label }) => label !== 'step');
  if (isKnown && values.length > 0 && /\b(?:to|from|move disk)\b|->/.test(wording)) return true;
  if (sample.words.length === 0) return false;
  const hasAllWords = blanks.length > 0 && sample.words.every((word) => words.includes(word));
  const hasNoOtherWord = words.every((word) => sample.words.some((each) => each.startsWith(word)));
  return hasAllWords || (hasNoOtherWord && words.length + values.length > 1);
}

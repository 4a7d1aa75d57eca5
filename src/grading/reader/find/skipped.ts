// Classifies a record that stands among a list's moves, and is not one of them.
import type { PlayedMoves } from '../../feedback/played-moves.js';
import type { Layout } from '../learn/layout.js';
import type { Token, TextRecord } from '../lex/record.js';
import { isAboutSeveralDisks } from '../vocabulary.js';

export type SkippedKind = 'remark' | 'ellipsis' | 'half a move' | 'like a move' | 'a move';

interface Subject {
  readonly record: TextRecord;
  readonly layout: Layout;
  readonly played: PlayedMoves;
}

const ELLIPSIS =
  /^[\s,([*_#/-]*(?:(?:\. ?){3,5}(?!\.)|[…⋮]|\?+$)|\band so on\b|^\W*etc\b|\b(?:more|remaining) moves\b|\bmoves omitted\b/i;

/** The first rule that applies decides. A record that fits none is a remark. */
const RULES: [(subject: Subject) => boolean, SkippedKind][] = [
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

export function classify(
  record: TextRecord,
  layout: Layout | undefined,
  played: PlayedMoves,
): SkippedKind {
  if (!layout || record.position !== undefined) return 'remark';
  const subject = { record, layout, played };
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
  return areBare && !!record.notation && record.tokens.length < sample.tokens.length;
}

function isRowOfDrawing({ record, layout }: Subject): boolean {
  const { words, tokens, form, notation } = record;
  if (words.length > 0) return false;
  const isRow =
    form === 'line' && tokens.length > 2 && tokens.every(({ kind }) => kind === 'number');
  return !notation || (isRow && layout.sample.words.length > 0);
}

/**
 * Below a solution, `Move 3 disks from A to C` sums it up. The same line about fewer disks than the
 * puzzle has is a further move.
 */
function undoesSolution({ record, played }: Subject): boolean {
  const count = Number(record.tokens.find(({ label }) => label === 'count')?.value);
  return count < played.puzzle.disks && /^ move # \w+ from/.test(record.wording) && played.passes;
}

/**
 * A heading or a total speaks of several disks, or has words that the moves lack and ends in a
 * colon or a count.
 */
function isHeadingOrTotal({ record, layout }: Subject): boolean {
  const { text, words, isKnown } = record;
  const hasOwnWords = !isKnown && words.some((word) => !layout.sample.words.includes(word));
  return (
    isAboutSeveralDisks(words) ||
    (hasOwnWords && /[:：]\W{0,9}(?:\d{1,20}\W{0,9})?$/.test(text.trimEnd()))
  );
}

function isOtherNotation({ record, layout: { sample } }: Subject): boolean {
  return !!record.notation || (!sample.isKnown && record.wording.includes(sample.wording));
}

function namesTwoPegs({ record, layout }: Subject): boolean {
  const pegKind = layout.sample.tokens[layout.main.columns.to]?.kind;
  const isPeg = ({ kind, label, value }: Token): boolean =>
    label === 'from' ||
    label === 'to' ||
    (!label && kind === pegKind && (kind === 'name' || value.length === 1));
  return record.tokens.filter(isPeg).length > 1;
}

/** A broken move has all the words of a move, or only such words, and at most one word more. */
function isPartOfMove({ record, layout: { sample } }: Subject): boolean {
  const { words, tokens, isKnown, wording } = record;
  if (words.length > sample.words.length + 1) return false;
  const values = tokens.filter(({ label }) => label !== 'step');
  if (isKnown && values.length > 0 && /\b(?:to|from|move disk)\b|->/.test(wording)) return true;
  if (sample.words.length === 0) return false;
  const hasAllWords = tokens.length > 0 && sample.words.every((word) => words.includes(word));
  const hasNoOtherWord = words.every((word) => sample.words.some((each) => each.startsWith(word)));
  return hasAllWords || (hasNoOtherWord && words.length + values.length > 1);
}

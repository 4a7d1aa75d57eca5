// Gives each column a role, treating records of one shape as a table. A role comes from the
// column's label, or else from how its values behave. It never depends on whether the moves are
// legal.
import type { Token, TextRecord } from '../lex/record.js';
import type { ReadContext } from '../context.js';

/** The index of each role among a record's tokens. */
export interface Columns {
  /** It is absent if a move names only a disk and its destination. */
  readonly from: number | undefined;
  readonly to: number;
  readonly disk: number | undefined;
  readonly step: number | undefined;
}

interface Column extends Token {
  readonly index: number;
  readonly values: string[];
  readonly varies: boolean;
}

/** How much each sign counts towards a column being pegs. */
const PEG_SCORES = { labelled: 4, varied: 2, name: 1.25, number: 1 };

/** A column numbers the moves if more than this share of its values are one above the last. */
const MIN_RISING_SHARE = 0.6;

export function columnsOf(
  records: readonly TextRecord[],
  context: ReadContext,
): Columns | undefined {
  const [first] = records as [TextRecord];
  const columns = first.tokens.map(({ kind, value, label, isPeg }, index): Column => {
    const values = records.map(({ tokens }) => tokens[index]?.value ?? '');
    return { kind, value, label, isPeg, index, values, varies: values.some((it) => it !== value) };
  });
  const labelled = (label: string): Column[] => columns.filter((each) => each.label === label);
  // `A -> B -> C` is two moves, or a route.
  if (labelled('to').length > 1 && first.isKnown) return undefined;

  const named = labelled('disk')[0];
  // The number in `2. disk from A to B` is the disk, if it does not count the lines.
  const marker = labelled('step').find((each) => named ?? !isDiskInPlaceOfStep(each, first));
  const numbers = columns.filter(
    (each) =>
      each.kind === 'number' && each !== marker && ['', 'count', 'step'].includes(each.label),
  );
  // The first of three values in brackets is a disk, even where it counts up: `[1,0,1], [2,0,2]`
  const isTriple = first.form === 'brackets' && columns.length === 3;
  const hasSpareColumn = columns.length > 2 && !isTriple;
  const step = marker ?? (hasSpareColumn ? numbers.find((each) => isStep(each, first)) : undefined);
  const rest = columns.filter((each) => each !== step && each !== named && each.label !== 'via');
  const patterned =
    rest.length > 2
      ? rest.find((each) => numbers.includes(each) && looksLikeDisks(each))
      : undefined;

  const mayBePegs = named ? rest : rest.filter((each) => each !== patterned);
  const ends = endsOf(mayBePegs, !!named, context);
  if (!ends) return undefined;
  const [from, to] = ends;
  const others = numbers.filter((each) => each !== step && each !== from && each !== to);
  const mayBeDisks = others.filter((each) => mayBeDisk(each, first, context));
  // The disk is the last number before the pegs, or else the first after them: `1: A->B`,
  // `A->B (1)`.
  const nearest = mayBeDisks.findLast(({ index }) => index < (from ?? to).index) ?? mayBeDisks[0];
  const disk = named ?? patterned ?? nearest;
  if (!from && !(disk && (first.notation || (to.varies && disk.varies)))) return undefined;
  return { from: from?.index, to: to.index, disk: disk?.index, step: step?.index };
}

/**
 * Whether the column numbers the moves, which it does if it mostly counts up. A single row must
 * read like `Move 5: A -> B`.
 */
function isStep({ values, index }: Column, { text }: TextRecord): boolean {
  if (values.length === 1) return index === 0 && /^\W*(?:move|no)\W*\d+\W*:/i.test(text);
  return (
    (values.length > 2 || Number(values[0]) > 1) &&
    countRises(values) > MIN_RISING_SHARE * (values.length - 1)
  );
}

/** How many values are one above the value before them. */
function countRises(values: readonly string[]): number {
  return values.filter((value, row) => Number(value) === Number(values[row - 1]) + 1).length;
}

function isDiskInPlaceOfStep({ values, varies }: Column, { words }: TextRecord): boolean {
  return words[0] === 'disk' && varies && 2 * countRises(values) <= values.length;
}

/**
 * Whether the values look like disks: every other move is the smallest disk's. That holds for most
 * buggy programs too.
 */
function looksLikeDisks({ values }: Column): boolean {
  // The first move may be missing here, because it may share its line with a prompt.
  const start = values.length > 5 && Number(values[1]) < Number(values[0]) ? 1 : 0;
  const disks = values.slice(start, 7).map(Number);
  const [smallest = 0] = disks;
  const fits = (disk: number, row: number): boolean =>
    row % 2 ? disk > smallest : disk === smallest;
  return disks.length > 2 && disks.every(fits);
}

/**
 * A number that never varies is part of the wording, as in "move 1 disk", unless it is the puzzle's
 * size.
 */
function mayBeDisk(
  { varies, value, values, label }: Column,
  record: TextRecord,
  context: ReadContext,
): boolean {
  if (varies) return true;
  const isBare = record.isKnown && label !== 'count' && !/\d\W*dis[ck]/i.test(record.text);
  return (
    (isBare && (values.length === 1 || record.words.length === 0 || value !== '1')) ||
    (Number(value) === context.puzzle.disks && !label)
  );
}

/** The columns of the source peg, if there is one, and of the destination peg. */
function endsOf(
  columns: Column[],
  hasDisk: boolean,
  context: ReadContext,
): [Column | undefined, Column] | undefined {
  const from = columns.findLast(({ label }) => label === 'from');
  const to = columns.findLast(({ label }) => label === 'to');
  if (from && to) return [from, to];

  const values = columns.filter(({ label }) => label !== 'count');
  const isNumeric = ({ kind }: Column): boolean => kind === 'number' || kind === 'disk';
  const numbers = likeliestPair(values.filter(isNumeric), context);
  const named = values.filter((each) => !isNumeric(each));
  const letters = likeliestPair(named, context);
  const score = (pair: Column[]): number =>
    pair.reduce((sum, each) => sum + pegScore(each, context), 0);
  const [lone] = letters.length === 1 ? letters : numbers;
  // A PDDL plan may give a disk in place of a peg: `(move d1 d2 peg3)`.
  const isPlan = hasDisk && columns.length === 2;
  const isByLetter =
    letters.length === 2 && (numbers.length < 2 || score(letters) >= score(numbers));
  const likeliest = isByLetter ? letters : numbers;
  const pair = isPlan ? columns : likeliest;
  const [one, other] = pair;
  if (one && other && !(to && !pair.includes(to))) {
    return other === from || one === to ? [other, one] : [one, other];
  }
  return from || !lone ? undefined : [undefined, to ?? lone];
}

/**
 * The two columns that are most likely the pegs. Ties are broken by position. Three values that
 * always differ are from, to and spare (`A C B`). Three numbers are disk, from and to (`1 1 3`). A
 * letter between two others is a word (`a y c`).
 */
function likeliestPair(columns: Column[], context: ReadContext): Column[] {
  const three = columns.slice(-3);
  const [first] = columns;
  const areDifferent = first?.values.every(
    (_, row) => new Set(three.map(({ values }) => values[row])).size === 3,
  );
  const hasSpare = areDifferent && (first?.kind !== 'number' || first.values.length > 3);
  const byDefault =
    first?.kind === 'number'
      ? columns.toReversed()
      : [...columns.slice(0, 1), ...columns.slice(1).reverse()];
  return (hasSpare ? columns : byDefault)
    .toSorted((a, b) => pegScore(b, context) - pegScore(a, context))
    .slice(0, 2)
    .sort((a, b) => a.index - b.index);
}

function pegScore(column: Column, { pegs, pegNames }: ReadContext): number {
  const { kind, values, varies, label, isPeg } = column;
  const isValid = (value: string): boolean =>
    kind === 'name' ||
    pegNames.includes(value.toLowerCase()) ||
    (kind === 'letter' ? value.charCodeAt(0) - 'A'.charCodeAt(0) < pegs : Number(value) <= pegs);
  // In only one or two rows, a peg may stay the same while the disk varies: `1 1 2`, `2 1 3`.
  const isVaried = varies && (kind !== 'number' || values.length > 2);
  let score = 0;
  if (label || isPeg) score += PEG_SCORES.labelled;
  if (isVaried) score += PEG_SCORES.varied;
  if (values.every(isValid)) score += kind === 'number' ? PEG_SCORES.number : PEG_SCORES.name;
  return score;
}

// What the blanks of one shape stand for, judged by the values that fill them.
import type { Attempt } from '../../../puzzle/board.js';
import { isPegLetter } from '../peg-names.js';
import type { Task } from '../reader.js';
import { isReversed, labelBefore, type Label } from '../lines/labels.js';
import { isNamed, nameOf, type Line, type Part } from '../lines/line.js';
import type { Sample } from '../lines/mentions.js';

/** How a program prints a move. The numbers are indexes of parts. */
export interface Template {
  readonly sample: Sample;
  readonly from: number;
  readonly to: number;
  readonly disk: number | undefined;
  /** Other numbers would have served as the pegs just as well. */
  readonly arePegsGuessed: boolean;
  /** No word says that the number taken for the disk is one, and it does not begin as disks do. */
  readonly isDiskGuessed: boolean;
}

/** One blank, through all the lines. */
interface Column {
  readonly index: number;
  readonly first: Part;
  readonly values: string[];
  readonly varies: boolean;
  readonly label: Label | undefined;
}

interface Pegs {
  readonly columns: [Column, Column];
  readonly isGuess?: boolean;
}

/** In parts. A longer line is prose. */
const LONGEST_TEMPLATE = 64;

/** The move in a line that has the template's shape. */
export function moveIn({ parts }: Line, { from, to, disk }: Template): Attempt {
  const value = (index: number): string => nameOf(parts[index] as Part);
  return {
    disk: disk === undefined ? undefined : Number(value(disk)),
    from: value(from),
    to: value(to),
  };
}

/** The template of lines that have one shape, if they are moves. */
export function templateOf(lines: Line[], task: Task): Template | undefined {
  const [sample] = lines;
  if (!sample || sample.parts.length > LONGEST_TEMPLATE) return undefined;
  const columns = columnsOf(sample, lines);
  const numbers = columns.filter(({ first }) => first.kind === 'number');
  const pegs = findPegs(
    columns.filter(({ first }) => isNamed(first)),
    numbers,
    task,
  );
  if (!pegs) return undefined;

  const [first, second] = pegs.columns
    .map(({ index }) => index)
    .sort((one, other) => one - other) as [number, number];
  const [from, to] = isReversed(sample.parts, first, second) ? [second, first] : [first, second];
  const others = numbers.filter(
    (column) => !pegs.columns.includes(column) && column.label !== 'via',
  );
  const labelled = others.find(({ label }) => label === 'disk');
  const unlabelled = others.filter((column) => column.varies && !countsMoves(column, task));
  // A program that prints the wrong variable names the largest disk on every line.
  const largest = others.filter(
    ({ varies, first }) => !varies && Number(first.text) === task.puzzle.disks,
  );
  const [likely, rival] = unlabelled.length > 0 || lines.length < 3 ? unlabelled : largest;
  const disk = labelled ?? (rival ? undefined : likely);
  return {
    sample: { ...sample, hasNumberedPegs: sample.parts[from]?.kind === 'number' },
    from,
    to,
    disk: disk?.index,
    arePegsGuessed: pegs.isGuess ?? false,
    isDiskGuessed: disk !== labelled && !beginsLikeDisks(disk),
  };
}

function columnsOf(sample: Line, lines: Line[]): Column[] {
  return sample.parts.flatMap((first, index) => {
    if (!isNamed(first) && (first.kind !== 'number' || first.text.includes('.'))) return [];
    const values = lines.map(({ parts }) => parts[index]?.text.toLowerCase() ?? '');
    const varies = values.some((value) => value !== values[0]);
    return [{ index, first, values, varies, label: labelBefore(sample.parts, index) }];
  });
}

/** A blank that never varies is wording, like the Spanish "a", unless the list is too short to tell. */
function findPegs(named: Column[], numbers: Column[], task: Task): Pegs | undefined {
  const varying = named.filter(({ varies }) => varies);
  if (varying.length >= 2) {
    // In two moves, the peg that is left and the one that is named as spare may be all that vary.
    const source = named.filter(
      ({ first, label, values }) =>
        label === 'from' && first.kind === 'letter' && values.length === 2,
    );
    return namedPegs(named.filter((column) => column.varies || source.includes(column)));
  }

  // In `start 1 end 3`, the words are labels.
  const isLabel = ({ first, index }: Column): boolean =>
    first.kind === 'name' && numbers.some((number) => number.index === index + 1);
  const plausible = named.filter(
    (column) => column.varies || (mayNamePeg(column.first, task) && !isLabel(column)),
  );
  const capitals = plausible.filter(({ first }) => /^[A-Z]$/.test(first.text));
  const words = plausible.filter(({ first }) => first.kind === 'name');
  const byName = namedPegs([capitals, words].find(({ length }) => length >= 2) ?? plausible);
  return varying.length > 0 || capitals.length > 0
    ? byName
    : (numberedPegs(numbers, task) ?? byName);
}

function mayNamePeg(part: Part, { pegs, pegNames }: Task): boolean {
  return (
    part.kind === 'name' ||
    isPegLetter(nameOf(part), pegs) ||
    pegNames.includes(part.text.toLowerCase())
  );
}

function namedPegs(columns: Column[]): Pegs | undefined {
  // Of `from source A to target C`, the letters are the pegs.
  const letters = columns.filter(({ first }) => first.kind === 'letter');
  const named = letters.length >= 2 ? letters : columns;
  return (
    bothOf(named) ?? labelledPegs(named) ?? bothOf(named.filter(({ label }) => label !== 'via'))
  );
}

function bothOf([one, other, third]: Column[]): Pegs | undefined {
  return one && other && !third ? { columns: [one, other] } : undefined;
}

/** The one blank after "to" or an arrow, with the one after "from", or else the one before it. */
function labelledPegs(columns: Column[]): Pegs | undefined {
  const [to, otherTo] = columns.filter(({ label }) => label === 'to');
  if (!to || otherTo) return undefined;
  const from =
    columns.find(({ label }) => label === 'from') ??
    columns.findLast(({ index, label }) => index < to.index && label !== 'via');
  return from && { columns: [from, to] };
}

/** A disk or a count is often too high for a peg, or equal to the other number. Pegs hardly ever are. */
function numberedPegs(numbers: Column[], { pegs, pegNames }: Task): Pegs | undefined {
  const isPeg = (value = ''): boolean => Number(value) <= pegs || pegNames.includes(value);
  const misfits = ([one, other]: Column[]): number =>
    one?.values.filter(
      (value, row) => value === other?.values[row] || !isPeg(value) || !isPeg(other?.values[row]),
    ).length ?? 0;

  // Six are more than any wording has, and bound the pairs to try.
  const columns = numbers.filter(({ label }) => label !== 'disk' && label !== 'via').slice(-6);
  const labelled = labelledPegs(columns)?.columns;
  const pairs = labelled
    ? [labelled]
    : columns.flatMap((one, index) =>
        columns.slice(index + 1).map((other): [Column, Column] => [one, other]),
      );
  const fitting = pairs.filter((pair) =>
    pair.some(({ varies, values }) => varies || values.length === 1),
  );
  const fewest = Math.min(...fitting.map(misfits));
  const best = fitting.filter((pair) => misfits(pair) === fewest);
  const last = best.at(-1);
  if (!last || fewest > last[0].values.length / 4) return undefined;
  return { columns: last, isGuess: best.length > 1 };
}

function beginsLikeDisks(column: Column | undefined): boolean {
  const [first, , third] = column?.values ?? [];
  return Number(first) <= 1 && Number(third ?? first) <= Number(first) + 1;
}

/** Disks go up every other move at most. A short run such as 1, 2, 3 may still be either. */
function countsMoves({ values, label }: Column, { puzzle }: Task): boolean {
  const numbers = values.map(Number);
  const rises = numbers.filter((number, row) => number > (numbers[row - 1] ?? Infinity)).length;
  return (
    rises > (2 / 3) * (numbers.length - 1) &&
    (label !== undefined || numbers.length < 3 || Math.max(...numbers) > puzzle.disks)
  );
}

// What a line says of pegs and disks, when it is not written like the list's moves.
import { isPegLetter } from '../peg-names.js';
import type { Task } from '../reader.js';
import { kindOf } from '../tokens/vocabulary.js';
import { indexBefore, labelBefore, labelIn } from './labels.js';
import { isBareNumbers, isNamed, nameOf, type Line, type Part } from './line.js';
import { WHOLE_PUZZLE } from './words.js';

/** One of a list's moves, with which other lines are compared. */
export interface Sample extends Line {
  readonly hasNumberedPegs: boolean;
}

export type Link = [from: Part, to: Part];

export function isAboutPuzzle({ shape }: Line): boolean {
  return WHOLE_PUZZLE.test(shape);
}

export function mayBePeg(part: Part, { pegs, pegNames }: Task): boolean {
  if (part.kind === 'name' || pegNames.includes(part.text.toLowerCase())) return true;
  if (part.kind === 'letter') return isPegLetter(nameOf(part), pegs);
  return /^\d$/.test(part.text) && Number(part.text) <= pegs;
}

/** How many different pegs it mentions, in the way that the sample names them. */
export function countPegs({ parts }: Line, sample: Sample, task: Task): number {
  const isLettered = sample.parts.filter(({ kind }) => kind === 'letter').length > 1;
  const hasCapitals = sample.parts.some(({ text }) => /^[A-Z]$/.test(text));
  const mentions = parts.filter((part, index) => {
    if (!mayBePeg(part, task) || sample.hasNumberedPegs !== (part.kind === 'number')) return false;
    if (part.kind === 'name') return !isLettered || task.pegNames.includes(part.text.toLowerCase());
    const isArticle = hasCapitals && part.text === 'a' && parts[index + 1] !== undefined;
    return !isArticle;
  });
  return new Set(mentions.map(({ text }) => text.toLowerCase())).size;
}

/** The first two pegs that an arrow, "from" or "to" joins, however they are named. */
export function linkIn({ parts }: Line, task: Task): Link | undefined {
  for (const [index, part] of parts.entries()) {
    if (!mayBePeg(part, task)) continue;
    const at = indexBefore(parts, index);
    const [other, joint] = [parts[indexBefore(parts, at)], parts[at]];
    if (!other || !isFromOrTo(joint) || !mayBePeg(other, task)) continue;
    if (isNamed(other) !== isNamed(part)) continue;
    return labelIn(joint) === 'from' ? [part, other] : [other, part];
  }
  return undefined;
}

/** Whether these are the pegs between which the whole tower goes. */
export function isStartAndGoal(from: string, to: string, { puzzle }: Task): boolean {
  return puzzle.from.startsWith(from) && puzzle.to.startsWith(to);
}

/** `from A`, or `-> C`. */
export function hasLabelledPeg({ parts }: Line, task: Task): boolean {
  return parts.some(
    (part, index) =>
      part.kind === 'letter' &&
      part.text !== 'a' &&
      mayBePeg(part, task) &&
      isFromOrTo(parts[indexBefore(parts, index)]),
  );
}

/** `3 1` or `[1, 2, 0]`, unlike the stack `3 2 1` or the row `0 0 1`. */
export function isNumberedMove(line: Line, { pegs }: Task): boolean {
  const numbers = line.parts
    .filter(({ kind }) => kind === 'number')
    .map(({ text }) => Number(text));
  const [first = 0] = numbers;
  const [from = 0, to = 0] = numbers.slice(-2);
  const isStack = numbers.every((number, index) => Math.abs(number - first) === index);
  const hasShape =
    isBareNumbers(line) && (numbers.length === 2 || (numbers.length === 3 && first !== 0));
  return hasShape && !isStack && from !== to && Math.max(from, to) <= pegs;
}

/** `Put disk 1`. */
export function movesADisk({ parts }: Line): boolean {
  return (
    parts.some(({ kind }, index) => kind === 'number' && labelBefore(parts, index) === 'disk') &&
    parts.some(({ text }) => kindOf(text) === 'verb')
  );
}

export function speaksOfMoves({ parts }: Line): boolean {
  return parts.some((part) => labelIn(part) === 'disk' || kindOf(part.text) === 'verb');
}

function isFromOrTo(part: Part | undefined): part is Part {
  const label = part && !isNamed(part) ? labelIn(part) : undefined;
  return label === 'from' || label === 'to';
}

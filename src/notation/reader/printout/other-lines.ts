// Which lines that are not moves may be passed over. A refusal is better than a wrong verdict.
import { isPegLetter } from '../peg-names.js';
import type { Task } from '../reader.js';
import { kindOf } from '../tokens/vocabulary.js';
import { indexBefore, labelBefore, labelIn } from './labels.js';
import {
  isBareNumbers,
  isNamed,
  isValue,
  lineOf,
  nameOf,
  wordsOf,
  type Line,
  type Part,
} from './line.js';

export type Risk =
  /** A board or a rule, which may stand anywhere. */
  | 'decoration'
  /** A title, a total or a farewell. Between two moves, it is unclear. */
  | 'remark'
  /** It speaks of disks or pegs. After the first move, it needs a list that is complete without it. */
  | 'unclear'
  /** Half a move, a move in other words, or an ellipsis. */
  | 'move';

/** What is known of the list around a line. */
export interface Surroundings {
  /** One of its moves. */
  readonly sample: Line;
  readonly hasNumberedPegs: boolean;
  /** The words of the lines that keep coming back between its moves. */
  readonly captions?: ReadonlySet<string>;
  readonly movesSoFar: number;
}

export const MAY_BE_A_TITLE =
  'this may be a title or the first move. Remove it, or write it like the other moves.';

/** To miss the first move, or to take a title or a count for one, makes one of the next three illegal. */
export const TELLTALE_MOVES = 3;

const WHOLE_PUZZLE =
  /hano[iïí]|hanói|ханой|[汉漢] [诺諾]|ハ ノ イ|하 노 이|\b(?:dis[ck]s|rings|plates|discos|disques|dischi|scheiben|schijven)\b|диск(?:ов|а|и)|# [个個枚개]|# \^ [@#]/;

/** `A: 3 2`, `Tower 1 = [3]`, `A | 3 2   B | 1`: each peg, then its disks. */
const STACK =
  /^(?:(?:\p{L}+ ){0,2}@|(?:peg|rod|tower|pole|stack|torre|tour|turm) #) [:=|[](?: [^@\p{L}→←…]| empty| (?:\p{L}+ )?@ [:=|[])*$/u;

const OMISSION = /^(?:\( )?…|\b(?:etc|so on|omitted)\b/;
const MAY_OMIT = /…|\b(?:more|remaining|repeat)\b/;

export function isAboutPuzzle({ shape }: Line): boolean {
  return WHOLE_PUZZLE.test(shape);
}

export function isBoard({ parts, shape }: Line): boolean {
  if (parts.some(({ kind }) => kind === 'board')) return parts.filter(isValue).length < 2;
  // Two pegs may be a move, and a peg that is named twice, several.
  const pegs = parts.filter(isNamed).map(({ text }) => text);
  const mayBeMoves = pegs.length === 2 || new Set(pegs).size < pegs.length;
  return (STACK.test(shape) && !mayBeMoves) || shape === '[ # ] [ # ] [ # ]';
}

/** What a line has in common with its like on other boards: its words and its marks. */
export function captionOf(line: Line): string {
  const marks = new Set(
    line.parts.filter(({ kind, text }) => kind === 'mark' && text !== ',').map(({ text }) => text),
  );
  return [...wordsOf(line), ...marks].join(' ');
}

export function riskOf(line: Line, around: Surroundings, task: Task): Risk {
  const facts = factsOf(line, around, task);
  return (
    riskByForm(line, around, facts) ??
    (around.movesSoFar > 0 && !facts.isCaption && isPartOfMove(line, facts, task)
      ? 'move'
      : undefined) ??
    riskByWords(line, around, facts, task)
  );
}

interface Facts {
  readonly isWordless: boolean;
  /** It keeps coming back between the moves. */
  readonly isCaption: boolean;
  /** It holds the number of moves so far. */
  readonly isTotal: boolean;
  /** How many different pegs it mentions. */
  readonly pegs: number;
  /** Two pegs that an arrow or "to" joins. */
  readonly link: Link | undefined;
}

function factsOf(line: Line, around: Surroundings, task: Task): Facts {
  return {
    isWordless: wordsOf(line).length === 0,
    isCaption: around.captions?.has(captionOf(line)) ?? false,
    isTotal: line.parts.some(({ text }) => text === String(around.movesSoFar)),
    pegs: pegsIn(line, around, task).size,
    link: linkIn(line, task),
  };
}

/** What the line's shape says, whatever its words mean. */
function riskByForm(
  line: Line,
  { sample, movesSoFar }: Surroundings,
  facts: Facts,
): Risk | undefined {
  const { parts, shape } = line;
  if (shape === '?') return 'move';
  if (parts.every(({ kind }) => kind === 'mark' || kind === 'arrow')) return 'decoration';
  if (shape === '#' && facts.isCaption) return 'decoration';
  if (shape === '#' && (facts.isTotal || movesSoFar === 0)) return 'remark';
  if (isCutFrom(line, sample)) return 'move';
  if (isBoard(line)) return 'decoration';
  if (shape.endsWith(sample.shape) || (facts.isWordless && shape.includes('…'))) return 'move';

  // "The moves from A to C are:" introduces the list.
  const isHeading = movesSoFar === 0 && shape.endsWith(':') && wordsOf(line).length > 2;
  return isHeading && !shape.startsWith(sample.shape) ? 'remark' : undefined;
}

/** Whether a line after the first move holds some of another, or says that moves are left out. */
function isPartOfMove({ parts, shape }: Line, facts: Facts, { puzzle, pegs }: Task): boolean {
  if (OMISSION.test(shape) || /^@ to$/.test(shape)) return true;
  const isRow = parts.filter(isNamed).length > pegs;
  if (facts.isWordless && facts.pegs > 0 && (isRow || shape.includes('→'))) return true;
  const namesDisk = parts.some(
    ({ kind }, index) => kind === 'number' && labelBefore(parts, index) === 'disk',
  );
  if (namesDisk && parts.some(({ text }) => kindOf(text) === 'verb')) return true;

  // A summary names the start and the goal, in that order.
  const [from = '', to = ''] = facts.link?.map(nameOf) ?? [];
  const isSummary = puzzle.from.startsWith(from) && puzzle.to.startsWith(to);
  return facts.link?.[0].kind === 'letter' && !isSummary;
}

function riskByWords(line: Line, around: Surroundings, facts: Facts, task: Task): Risk {
  const { parts, shape } = line;
  const { sample, hasNumberedPegs, movesSoFar } = around;
  const { isWordless, isCaption, isTotal, pegs, link } = facts;

  // A title or a summary may name pegs, as in "3 disks from A to C" or "from A to C using B".
  if (isAboutPuzzle(line)) return pegs < 2 && (isTotal || isCaption) ? 'remark' : 'unclear';
  if (isTotal && parts.filter(isValue).length === 1) return 'remark';
  if (isWordedLike(line, sample)) return 'move';
  if (pegs === task.pegs && !hasNumberedPegs) {
    if (link) return isWordless ? 'move' : 'unclear';
    return isCaption || isWordless ? 'decoration' : 'unclear';
  }

  if (link) return 'move';
  if (isCaption && (hasNumberedPegs ? !(isWordless && isBareNumbers(sample)) : pegs < 2))
    return 'decoration';
  if (pegs > 1 || hasLabelledPeg(line, task) || (movesSoFar > 0 && isNumberedMove(line, task)))
    return 'move';
  if (MAY_OMIT.test(shape)) return 'unclear';
  if (isTotal && (hasNumberedPegs || pegs === 0)) return 'remark';
  return pegs > 0 || parts.some(speaksOfMoves) ? 'unclear' : 'remark';
}

/** Whether a title may hide the first move, if the list then begins with an illegal one. */
export function mayHideMove(line: Line, around: Surroundings, task: Task): boolean {
  if (isBoard(line) || /[:?]$/.test(line.shape)) return false;
  const [opening = ''] = around.sample.shape.split(' ');
  const afterPrompt = line.shape.split(/[:?] /).at(-1)?.split(' ') ?? [];
  const isOpening = (part: string): boolean =>
    part.length > 0 && opening.startsWith(part) && opening !== '@';
  return (
    afterPrompt.some(isOpening) || (pegsIn(line, around, task).size > 0 && !around.hasNumberedPegs)
  );
}

/** Whether it is the start of a move, even if cut within a word or an arrow, or the end of one. */
function isCutFrom(line: Line, sample: Line): boolean {
  const parts = line.parts.filter(({ kind }) => kind !== 'board');
  const last = parts.at(-1);
  if (!last) return false;
  const { shape } = lineOf(parts);
  if (sample.shape.startsWith(shape)) return true;
  if (shape !== '#' && parts.some(isValue) && sample.shape.endsWith(shape)) return true;

  const next = sample.parts[parts.length - 1];
  if (!next || parts.length < 2 || !sample.shape.startsWith(lineOf(parts.slice(0, -1)).shape))
    return false;
  if (next.kind === 'arrow') return '-=<'.includes(last.text);
  return next.kind === 'name'
    ? last.kind === 'word' || last.kind === 'letter'
    : next.text.startsWith(last.text);
}

/** Whether it has most of a move's words, and a value. */
function isWordedLike(line: Line, sample: Line): boolean {
  const words = new Set(wordsOf(line));
  const sampleWords = new Set(wordsOf(sample));
  const shared = [...sampleWords].filter((word) => words.has(word)).length;
  return shared >= Math.max(2, (2 / 3) * sampleWords.size) && line.parts.some(isValue);
}

/** The pegs that it mentions, in the way that the list names them. */
function pegsIn(
  { parts }: Line,
  { sample, hasNumberedPegs }: Surroundings,
  task: Task,
): Set<string> {
  const isLettered = sample.parts.filter(({ kind }) => kind === 'letter').length > 1;
  const hasCapitals = sample.parts.some(({ text }) => /^[A-Z]$/.test(text));
  const mentions = parts.filter((part, index) => {
    if (!mayBePeg(part, task) || hasNumberedPegs !== (part.kind === 'number')) return false;
    if (part.kind === 'name') return !isLettered || task.pegNames.includes(part.text.toLowerCase());
    const isArticle = hasCapitals && part.text === 'a' && parts[index + 1] !== undefined;
    return !isArticle;
  });
  return new Set(mentions.map(({ text }) => text.toLowerCase()));
}

function mayBePeg(part: Part, { pegs, pegNames }: Task): boolean {
  if (part.kind === 'name' || pegNames.includes(part.text.toLowerCase())) return true;
  if (part.kind === 'letter') return isPegLetter(nameOf(part), pegs);
  return /^\d$/.test(part.text) && Number(part.text) <= pegs;
}

type Link = [from: Part, to: Part];

/** The first two pegs that an arrow or "to" joins, however they are named. */
export function linkIn({ parts }: Line, task: Task): Link | undefined {
  for (const [index, part] of parts.entries()) {
    if (!mayBePeg(part, task)) continue;
    const at = indexBefore(parts, index);
    const [source, joint] = [parts[indexBefore(parts, at)], parts[at]];
    if (!source || !joint || !isJoint(joint) || !mayBePeg(source, task)) continue;
    if (isNamed(source) !== isNamed(part)) continue;
    return labelIn(joint) === 'from' ? [part, source] : [source, part];
  }
  return undefined;
}

/** `3 1` or `[1, 2, 0]`, unlike the stack `3 2 1` or the row `0 0 1`. */
function isNumberedMove(line: Line, { pegs }: Task): boolean {
  const numbers = line.parts
    .filter(({ kind }) => kind === 'number')
    .map(({ text }) => Number(text));
  const [from = 0, to = 0] = numbers.slice(-2);
  const isStack = numbers.every((number, index) => Math.abs(number - (numbers[0] ?? 0)) === index);
  const hasShape =
    isBareNumbers(line) && (numbers.length === 2 || (numbers.length === 3 && numbers[0] !== 0));
  return hasShape && !isStack && from !== to && Math.max(from, to) <= pegs;
}

function hasLabelledPeg({ parts }: Line, task: Task): boolean {
  return parts.some((part, index) => {
    const before =
      part.kind === 'letter' &&
      part.text !== 'a' &&
      mayBePeg(part, task) &&
      parts[indexBefore(parts, index)];
    return before && isJoint(before);
  });
}

function isJoint(part: Part): boolean {
  return !isNamed(part) && ['from', 'to'].includes(labelIn(part) ?? '');
}

function speaksOfMoves(part: Part): boolean {
  return labelIn(part) === 'disk' || kindOf(part.text) === 'verb';
}

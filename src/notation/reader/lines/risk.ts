// What is risked by passing over a line that is not written like the list's moves.
import type { Task } from '../reader.js';
import { isBoard, isRowOfPegs } from './boards.js';
import { captionOf, isCutFrom, isWordedLike, lacksAValue } from './likeness.js';
import { isBareNumbers, isNamed, isValue, nameOf, wordsOf, type Line } from './line.js';
import {
  countPegs,
  hasLabelledPeg,
  isAboutPuzzle,
  isNumberedMove,
  isStartAndGoal,
  linkIn,
  mayBePeg,
  movesADisk,
  speaksOfMoves,
  type Sample,
} from './mentions.js';
import { MAY_OMIT, OMISSION } from './words.js';

export type Risk =
  /** A board or a rule, which may stand anywhere. */
  | 'decoration'
  /** A title, a total or a farewell. Between two moves, it is unclear. */
  | 'remark'
  /** It speaks of disks or pegs. After the first move, it needs a list that is complete without it. */
  | 'unclear'
  /** Half a move, a move in other words, or an ellipsis. It is never passed over. */
  | 'move';

/** What is known of the list around a line. */
export interface Surroundings {
  readonly task: Task;
  readonly sample: Sample;
  /** The lines that keep coming back between its moves. */
  readonly captions?: ReadonlySet<string>;
  readonly movesSoFar: number;
}

const LEADS_NOWHERE = /^@ (?:→|to)(?: \p{L}+)*$/u;

/** The first rule that fits decides. */
export function riskOf(line: Line, around: Surroundings): Risk {
  const place = placeOf(line, around);
  return riskByShape(line, place) ?? riskByContent(line, place);
}

interface Place extends Surroundings {
  /** No move has come yet. */
  readonly isAbove: boolean;
  readonly isCaption: boolean;
  /** It has the number of moves so far. */
  readonly isTotal: boolean;
}

function placeOf(line: Line, around: Surroundings): Place {
  const isCaption = around.captions?.has(captionOf(line)) ?? false;
  const isTotal = !isCaption && line.parts.some(({ text }) => text === String(around.movesSoFar));
  return { ...around, isAbove: around.movesSoFar === 0, isCaption, isTotal };
}

/** Drawings, bare numbers, and what is plainly a damaged move. */
function riskByShape(line: Line, place: Place): Risk | undefined {
  const { parts, shape } = line;
  const { sample, isAbove, isCaption, isTotal } = place;
  const words = wordsOf(line).length;

  if (shape === '?') return 'move';
  // `-----`, `A   B   C`, or a disk that is drawn as its number
  if (parts.every(({ kind }) => kind === 'mark' || kind === 'arrow')) return 'decoration';
  if (isRowOfPegs(line) || (shape === '#' && isCaption)) return 'decoration';
  if (shape === '#' && (isTotal || isAbove)) return 'remark';
  // `Move disk 1 fr`
  if (isCutFrom(line, sample)) return 'move';
  if (isBoard(line)) return 'decoration';
  // `oops A -> C`, `...`, `C -> None`
  if (shape.endsWith(sample.shape) || (words === 0 && shape.includes('…'))) return 'move';
  if (isMoveWithGap(line, place)) return 'move';
  // `The moves from A to C are:`
  const isHeading = isAbove && words > 2 && shape.endsWith(':') && !shape.startsWith(sample.shape);
  return isHeading ? 'remark' : undefined;
}

/** Any other line is judged by what it says of pegs and disks. */
function riskByContent(line: Line, place: Place): Risk {
  const { task, sample, isAbove, isCaption, isTotal } = place;
  const hasWords = wordsOf(line).length > 0;
  const pegs = countPegs(line, sample, task);

  if (!isAbove && !isCaption && goesOnWithList(line, pegs, task)) return 'move';
  // `Moved 3 disks from A to C`
  if (isAboutPuzzle(line)) return pegs < 2 && (isTotal || isCaption) ? 'remark' : 'unclear';
  // `Total: 7`
  if (isTotal && line.parts.filter(isValue).length === 1) return 'remark';
  if (isWordedLike(line, sample)) return 'move';

  // `From A to C using B`, or the labels of a drawing
  const namesEveryPeg = pegs === task.pegs && !sample.hasNumberedPegs;
  if (linkIn(line, task)) return namesEveryPeg && hasWords ? 'unclear' : 'move';
  if (namesEveryPeg) return isCaption || !hasWords ? 'decoration' : 'unclear';

  // `After move 3:`, on every board
  const hasRoomForMove = sample.hasNumberedPegs ? !hasWords && isBareNumbers(sample) : pegs > 1;
  if (isCaption && !hasRoomForMove) return 'decoration';
  // `van A naar C`, `onto C`, `3 1`
  if (pegs > 1 || hasLabelledPeg(line, task)) return 'move';
  if (!isAbove && isNumberedMove(line, task)) return 'move';

  if (MAY_OMIT.test(line.shape)) return 'unclear';
  if (isTotal && (sample.hasNumberedPegs || pegs === 0)) return 'remark';
  return pegs > 0 || speaksOfMoves(line) ? 'unclear' : 'remark';
}

function isMoveWithGap(line: Line, { task, sample, isAbove, isCaption, isTotal }: Place): boolean {
  if (!lacksAValue(line, sample) || isAboutPuzzle(line)) return false;
  if (!line.parts.some((part) => mayBePeg(part, task))) return false;
  // Beside the bare `1 3`, a title such as `Case 1` or the total `3 moves` lacks a value too.
  const isBare = sample.parts.every((part) => isValue(part) || part.kind === 'mark');
  return !isBare || !(isAbove || isCaption || isTotal);
}

/** Whether a title may hold the first move in a form that is not recognised. */
export function mayHideMove(line: Line, { task, sample }: Surroundings): boolean {
  if (isBoard(line) || /[:?]$/.test(line.shape)) return false;
  const [firstWord = ''] = sample.shape.split(' ');
  const afterPrompt = line.shape.split(/[:?] /).at(-1)?.split(' ') ?? [];
  const beginsLikeMove =
    firstWord !== '@' && afterPrompt.some((word) => word !== '' && firstWord.startsWith(word));
  return beginsLikeMove || (!sample.hasNumberedPegs && countPegs(line, sample, task) > 0);
}

/** Whether a line after the first move holds some of another, or says that moves are left out. */
function goesOnWithList(line: Line, pegsNamed: number, task: Task): boolean {
  const { parts, shape } = line;
  if (OMISSION.test(shape) || LEADS_NOWHERE.test(shape) || movesADisk(line)) return true;
  const isRowOfMoves = shape.includes('→') || parts.filter(isNamed).length > task.pegs;
  if (isRowOfMoves && pegsNamed > 0 && wordsOf(line).length === 0) return true;

  const link = linkIn(line, task);
  if (link?.[0].kind !== 'letter') return false;
  // A summary names the start and the goal.
  return !isStartAndGoal(nameOf(link[0]), nameOf(link[1]), task);
}

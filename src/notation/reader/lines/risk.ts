// What is risked by passing over a line that is not written like the list's moves.
import type { Task } from '../reader.js';
import { isBoard, isRowOfPegs } from './boards.js';
import { captionOf, isCutFrom, isWordedLike } from './likeness.js';
import { isBareNumbers, isNamed, isValue, nameOf, wordsOf, type Line } from './line.js';
import {
  countPegs,
  hasLabelledPeg,
  isAboutPuzzle,
  isNumberedMove,
  linkIn,
  movesADisk,
  speaksOfMoves,
  type Sample,
} from './mentions.js';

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

const OMISSION = /^(?:\( )?…|\b(?:etc|so on|omitted)\b|# more\b/;
const MAY_OMIT = /…|\b(?:more|remaining|repeat)\b/;

/** The first rule that fits decides. */
export function riskOf(line: Line, around: Surroundings): Risk {
  const { parts, shape } = line;
  const { task, sample, movesSoFar } = around;
  const isAbove = movesSoFar === 0;
  const words = wordsOf(line).length;
  const isCaption = around.captions?.has(captionOf(line)) ?? false;
  const isTotal = !isCaption && parts.some(({ text }) => text === String(movesSoFar));

  if (shape === '?') return 'move';
  if (parts.every(({ kind }) => kind === 'mark' || kind === 'arrow')) return 'decoration';
  if (isRowOfPegs(line) || (shape === '#' && isCaption)) return 'decoration';
  if (shape === '#' && (isTotal || isAbove)) return 'remark';
  if (isCutFrom(line, sample)) return 'move';
  if (isBoard(line)) return 'decoration';
  if (shape.endsWith(sample.shape) || (words === 0 && shape.includes('…'))) return 'move';

  // `The moves from A to C are:`
  if (isAbove && words > 2 && shape.endsWith(':') && !shape.startsWith(sample.shape))
    return 'remark';
  const pegs = countPegs(line, sample, task);
  if (!isAbove && !isCaption && goesOnWithList(line, pegs, task)) return 'move';

  // `Moved 3 disks from A to C`
  if (isAboutPuzzle(line)) return pegs < 2 && (isTotal || isCaption) ? 'remark' : 'unclear';
  // `Total: 7`
  if (isTotal && parts.filter(isValue).length === 1) return 'remark';
  if (isWordedLike(line, sample)) return 'move';

  // `From A to C using B`, or the labels of a drawing
  const namesEveryPeg = pegs === task.pegs && !sample.hasNumberedPegs;
  if (linkIn(line, task)) return namesEveryPeg && words > 0 ? 'unclear' : 'move';
  if (namesEveryPeg) return isCaption || words === 0 ? 'decoration' : 'unclear';

  const hasRoomForMove = sample.hasNumberedPegs ? words === 0 && isBareNumbers(sample) : pegs > 1;
  if (isCaption && !hasRoomForMove) return 'decoration';
  if (pegs > 1 || hasLabelledPeg(line, task)) return 'move';
  if (!isAbove && isNumberedMove(line, task)) return 'move';

  if (MAY_OMIT.test(shape)) return 'unclear';
  if (isTotal && (sample.hasNumberedPegs || pegs === 0)) return 'remark';
  return pegs > 0 || speaksOfMoves(line) ? 'unclear' : 'remark';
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
  if (OMISSION.test(shape) || shape === '@ to' || movesADisk(line)) return true;
  const isRowOfMoves = shape.includes('→') || parts.filter(isNamed).length > task.pegs;
  if (isRowOfMoves && pegsNamed > 0 && wordsOf(line).length === 0) return true;

  const link = linkIn(line, task);
  if (link?.[0].kind !== 'letter') return false;
  // A summary names the start and the goal, in that order.
  const { from, to } = task.puzzle;
  return !from.startsWith(nameOf(link[0])) || !to.startsWith(nameOf(link[1]));
}

// The grammar can read some text that was meant otherwise, such as a title or a board.
import { excerptOf } from '../excerpt.js';
import { hasNumberedPegs } from '../grammar/parser.js';
import { isStack } from '../lines/boards.js';
import { isValue, lineParser, wordsOf, type Line } from '../lines/line.js';
import { isStartAndGoal } from '../lines/mentions.js';
import { ONE_DISK, STATES_PUZZLE } from '../lines/words.js';
import { isPegLetter } from '../peg-names.js';
import { mayBeTitle, type Refusal } from '../refusal.js';
import type { ListedMove } from '../replay.js';
import { refusePositions, refuseUnknownLetters, refuseUnknownNames } from './diagnosis.js';
import type { GrammarReader } from './grammar-reader.js';
import type { Opening } from './opening.js';

const STATES_MOVE = /[[{(]|\bmove\b/i;
const LABEL = /^\s*\p{L}+:/u;

/** `# 1: A -> C` is a comment to the grammar. */
const NUMBERED_COMMENT = /^# ?\d/m;

/**
 * Whether the grammar's reading needs a second look. This takes only what it has read, so that an
 * ordinary illegal move is answered while the upload still runs.
 */
export function mayBeMisread(reader: GrammarReader, opening: string): boolean {
  const { replay, hasStrays, firstTexts, task } = reader;
  const { firstMove, earlyFault } = replay;
  if (hasStrays || replay.needsFirstPeg) return true;
  if (!firstMove) return NUMBERED_COMMENT.test(opening);
  if (mayStartWithTitle(reader, firstMove)) return true;

  const isNumbered = hasNumberedPegs(firstMove);
  if (replay.fault && isNumbered && task.firstPeg === undefined) return true;
  if (!earlyFault) return false;
  if (earlyFault.reason === 'wrong-disk' && ONE_DISK.test(firstTexts[0] ?? '')) return true;
  if (!isNumbered) return !isPegLetter(firstMove.from, task.pegs);
  return mayBePosition(firstMove) || faultedOnOtherWords(reader);
}

/** The second look: a refusal, if the whole opening shows that the first move is none. */
export function misreading(reader: GrammarReader, opening: Opening): Refusal | undefined {
  const { replay, hasStrays } = reader;
  const { firstMove } = replay;
  if (!firstMove) return undefined;
  const title = mayStartWithTitle(reader, firstMove) && titleAt(firstMove.line, opening);
  if (title) return title;
  if (!replay.endsEarly()) return undefined;
  // A list that is nothing but moves keeps its verdict, which for a wrong letter is `no-such-peg`.
  const names = hasStrays
    ? (refuseUnknownLetters(opening) ?? refuseUnknownNames(opening))
    : undefined;
  const isStuck = replay.isOver && mayBePosition(firstMove);
  return names ?? (isStuck ? refusePositions(opening) : undefined);
}

/** A peg's disks, or the top row of a drawing that has 0 for no disk. */
export function mayBePosition(move: ListedMove): boolean {
  return isStack(move) || (move.from === '0' && move.to === '0');
}

function mayStartWithTitle(reader: GrammarReader, move: ListedMove): boolean {
  const [text = ''] = reader.firstTexts;
  if (STATES_PUZZLE.test(text) && !STATES_MOVE.test(text)) return true;

  // Any other title shows by a fault: its own (`Input: 3 1 3`), or one soon after (`From A to C`).
  const fault = reader.replay.earlyFault;
  if (!fault) return false;
  if (fault.index === 0) return hasNumberedPegs(move) && LABEL.test(text);
  const isWholeWay = hasNumberedPegs(move) || isStartAndGoal(move.from, move.to, reader.task);
  return isWholeWay && move.disk === undefined && faultedOnOtherWords(reader);
}

function faultedOnOtherWords({ firstTexts, replay, task }: GrammarReader): boolean {
  const parse = lineParser(task);
  const [first, faulted] = [0, replay.earlyFault?.index ?? 0].map((index) =>
    parse(firstTexts[index] ?? '').shape.replace(/[^\p{L}@→]/gu, ''),
  );
  return first !== faulted;
}

/** Set when this line holds one move, and is worded like none of the lines of moves after it. */
function titleAt(number: number, { lines }: Opening): Refusal | undefined {
  const [title, ...rest] = lines.filter((line) => line.number >= number);
  const moves = rest.filter(({ parts }) => parts.filter(isValue).length > 1);
  if (!title || moves.length === 0) return undefined;
  const values = title.parts.filter(
    ({ kind, text }) => kind === 'number' || (kind === 'letter' && text !== 'n'),
  );
  const isOdd = values.length <= 3 && moves.every((move) => wordingOf(move) !== wordingOf(title));
  return isOdd ? mayBeTitle(excerptOf(title)) : undefined;
}

/** Its words, and how many it has that could also name a peg, as `source` could. */
function wordingOf(line: Line): string {
  return [...wordsOf(line), line.parts.filter(({ kind }) => kind === 'name').length].join();
}

// The grammar reads some text that was meant otherwise. These are the signs of it, which need only
// the lines that it has read. Without any, its verdict is given while the upload still runs.
import { hasNumberedPegs } from '../grammar/parser.js';
import { isBareNumbers, lineParser, type Line } from '../printout/line.js';
import { isBoard, TELLTALE_MOVES } from '../printout/other-lines.js';
import type { Task } from '../reader.js';
import { LINE_END } from '../tokens/lines.js';
import type { NotationReader } from './notation-reader.js';

/** `Start: A, Target: C` and `Goal: A -> C` state the puzzle. */
const HEADING =
  /\b(?:start|source|origin|target|destination|goal|task|problem|puzzle|hanoi|dis[ck]s|n(?= ?=))\b/i;
const NO_HEADING = /[[{(]|\bmove\b/i;
const LABEL = /^\s*\p{L}+:/u;

/** `# 1: A -> C` is a comment to the grammar. */
const NUMBERED_COMMENT = /^# ?\d/m;

/** In `Move 1 disk`, the number may say how many disks, and not which. */
const ONE_DISK = /\b1 dis[ck]\b/i;

/** The Italian `Da A a C` does not begin with a move from D to A. */
const SHORT_WORD = /\b[A-H][a-h] /;

/** `T1` is a peg's name, and not peg T with disk 1. */
const PREFIXED_NUMBER = /\b([I-Z])\d\b.*\b\1\d\b/;

/** While a line has not ended, everything that depends on it is suspected. */
export class Suspicions {
  readonly #reader: NotationReader;
  readonly #task: Task;
  readonly #opening: string;
  readonly #firstText: string | undefined;
  readonly #lastText: string | undefined;

  constructor(reader: NotationReader, opening: string, task: Task, linesBefore: number) {
    const { firstMove, lastLine } = reader.replay;
    const endedLines = opening.split(LINE_END).slice(0, -1);
    this.#reader = reader;
    this.#task = task;
    this.#opening = opening;
    this.#firstText = endedLines[(firstMove?.line ?? 0) - linesBefore - 1];
    this.#lastText = endedLines[(lastLine ?? firstMove?.line ?? 0) - linesBefore - 1];
  }

  get areNone(): boolean {
    return !this.playedHeading && !this.faultedOnOtherLine && !this.missedMoves;
  }

  /** The first move may be a heading. */
  get playedHeading(): boolean {
    const move = this.#reader.replay.firstMove;
    const text = this.#firstText;
    if (!move || text === undefined) return move !== undefined;
    if (HEADING.test(text) && !NO_HEADING.test(text)) return true;

    // Any other heading shows by a fault soon after it, on a line that is worded otherwise.
    const { replay } = this.#reader;
    const index = replay.hasFault ? replay.grade().fault?.index : undefined;
    if (index === undefined || index >= TELLTALE_MOVES) return false;
    if (index === 0) return hasNumberedPegs(move) && LABEL.test(text);
    const { from, to } = this.#task.puzzle;
    const isWholeWay =
      hasNumberedPegs(move) || (from.startsWith(move.from) && to.startsWith(move.to));
    if (!isWholeWay || move.disk !== undefined) return false;
    if (this.#lastText === undefined) return true;
    const parse = lineParser(this.#task);
    return withoutMarks(parse(text)) !== withoutMarks(parse(this.#lastText));
  }

  /** Among numbered pegs, the move that ended the replay may be a board or a line of debugging. */
  get faultedOnOtherLine(): boolean {
    const { firstMove, hasFault, needsFirstPeg, lastLine } = this.#reader.replay;
    if (!(hasFault || needsFirstPeg) || !firstMove || !hasNumberedPegs(firstMove)) return false;
    if (this.#firstText === undefined || this.#lastText === undefined) return true;

    const parse = lineParser(this.#task);
    const [first, last] = [parse(this.#firstText), parse(this.#lastText)];
    if (needsFirstPeg || lastLine === firstMove.line)
      return isBoard(last) || (isBareNumbers(last) && !last.shape.startsWith('[ ['));
    const hasOtherWords = !withoutMarks(first).endsWith(withoutMarks(last));
    return isBoard(last) || (hasOtherWords && this.#task.firstPeg === undefined);
  }

  /** A printout's wording may find moves where the grammar passed lines over, or stopped. */
  get missedMoves(): boolean {
    const { replay, hasTitles } = this.#reader;
    if (hasTitles) return true;
    if (!replay.firstMove) return NUMBERED_COMMENT.test(this.#opening);

    const fault = replay.hasFault ? replay.grade().fault : null;
    const text = this.#firstText ?? '';
    if (fault?.index === 1) return fault.reason === 'wrong-disk' && ONE_DISK.test(text);
    if (fault?.index !== 0) return false;
    // With `firstPeg`, three bare numbers are always a disk and two pegs, in that order.
    return hasNumberedPegs(replay.firstMove)
      ? this.#task.firstPeg === undefined
      : SHORT_WORD.test(text) || PREFIXED_NUMBER.test(text);
  }
}

function withoutMarks({ shape }: Line): string {
  return shape.replace(/[^\p{L}@]/gu, '');
}

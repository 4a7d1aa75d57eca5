import { excerptOf } from '../excerpt.js';
import { hasNumberedPegs } from '../grammar/parser.js';
import { askForNames, isLetter, isPegLetter } from '../peg-names.js';
import { positions, unknownNames } from '../printout/diagnosis.js';
import { isBareNumbers, isValue, lineParser, wordsOf, type Line } from '../printout/line.js';
import { isBoard, MAY_BE_A_TITLE, TELLTALE_MOVES } from '../printout/other-lines.js';
import { moveIn } from '../printout/template.js';
import { learnWording, type Wording } from '../printout/wording.js';
import { refusalAt, type Refusal, type Task } from '../reader.js';
import type { ListedMove, Replay } from '../replay.js';
import { LONGEST_LINE } from '../tokens/cursor.js';
import { LineSplitter } from '../tokens/lines.js';

const MOST_LINES = 400;

/** `Start: A, Target: C` and `Goal: A -> C` state the puzzle, but the grammar would play them. */
const HEADING =
  /^(?!.*(?:[[{(]|\bmove\b)).*\b(?:start|source|origin|target|destination|goal|task|disks|discs|hanoi)\b/i;
const BARE_HEADING = /^\W*from\b/i;

/** What can be learned from the start of a body, taken as a whole. */
export class Opening {
  readonly wording: Wording | undefined;

  readonly #task: Task;
  readonly #linesBefore: number;
  readonly #texts: string[];
  readonly #lines: Line[];

  constructor(text: string, task: Task, linesBefore: number) {
    this.#task = task;
    this.#linesBefore = linesBefore;
    const splitter = new LineSplitter(LONGEST_LINE);
    const texts = splitter.split(text);
    // A last line that is cut off would pass for half a move, but it may be all there is.
    this.#texts = (texts.length > 0 ? texts : splitter.split('\n')).slice(0, MOST_LINES);
    this.#lines = this.#texts.map(lineParser(task));
    this.wording = learnWording(this.#lines, task);
  }

  /** Set when the wording's pegs are letters of the list's own, such as A, T and D. */
  unknownLetters({ templates }: Wording): Refusal | undefined {
    const { pegs, pegNames } = this.#task;
    const names = new Set<string>();
    let firstLine: number | undefined;
    for (const [index, line] of this.#lines.entries()) {
      const template = templates.find(({ sample }) => sample.shape === line.shape);
      if (!template) continue;
      const { from, to } = moveIn(line, template);
      names.add(from).add(to);
      firstLine ??= this.#linesBefore + index + 1;
    }
    const isUnknown = (name: string): boolean =>
      isLetter(name) && !isPegLetter(name, pegs) && !pegNames.includes(name.toLowerCase());
    if (names.size > pegs || ![...names].some(isUnknown)) return undefined;
    return { line: firstLine ?? 1, detail: askForNames([...names], this.#task), movesBefore: 0 };
  }

  /** A better reason for a refusal, where a reading failed at the very start. */
  diagnose({ length, firstMove }: Replay): Refusal | undefined {
    if (length >= TELLTALE_MOVES || this.#texts.some((text) => /[\0\uFFFD]/.test(text)))
      return undefined;
    return unknownNames(this.#texts, this.#task, this.#linesBefore) ?? this.positions(firstMove);
  }

  /** Set when there are positions and no moves, but for one that may be a peg's disks. */
  positions(firstMove: ListedMove | undefined): Refusal | undefined {
    if (this.wording || (firstMove && !isStack(firstMove))) return undefined;
    return positions(this.#texts, this.#lines, this.#task, this.#linesBefore);
  }

  isWordedAt(number: number): boolean {
    const shape = this.#lines[number - this.#linesBefore - 1]?.shape;
    return this.wording?.templates.some(({ sample }) => sample.shape === shape) ?? false;
  }

  /** Whether a line is a board, or a row of numbers in a list whose moves look different. */
  isBoardAt(number: number): boolean {
    const line = this.#lines[number - this.#linesBefore - 1];
    if (!line || this.isWordedAt(number)) return false;
    return (
      isBoard(line) ||
      (isBareNumbers(line) && !(this.wording && isBareNumbers(this.wording.templates[0].sample)))
    );
  }

  /** Set when the first move is worded like a heading, and no later line is worded like it. */
  heading(move: ListedMove): Refusal | undefined {
    const index = move.line - this.#linesBefore - 1;
    const [text = '', line] = [this.#texts[index], this.#lines[index]];
    if (!line || !mayBeHeading(text, move, this.#task)) return undefined;
    const wording = (each: Line): string =>
      [...wordsOf(each), each.parts.filter(({ kind }) => kind === 'name').length].join();
    const countValues = ({ parts }: Line): number =>
      parts.filter((part) => part.kind === 'number' || part.kind === 'letter').length;
    const later = this.#lines
      .slice(index + 1)
      .filter(({ parts }) => parts.filter(isValue).length > 1);
    if (
      countValues(line) > 3 ||
      later.length === 0 ||
      later.some((each) => wording(each) === wording(line))
    )
      return undefined;
    return { ...refusalAt(excerptOf(move.line, text), MAY_BE_A_TITLE), movesBefore: 0 };
  }
}

export function mayBeHeading(text: string, move: ListedMove, { puzzle }: Task): boolean {
  const isWholeWay =
    hasNumberedPegs(move) || (puzzle.from.startsWith(move.from) && puzzle.to.startsWith(move.to));
  return HEADING.test(text) || (BARE_HEADING.test(text) && isWholeWay);
}

/** Whether a move's numbers may be the disks on a peg, like `3 2 1` or `[1, 2]`. */
function isStack({ disk, from, to }: ListedMove): boolean {
  const step = Number(to) - Number(from);
  const isInOrder = Math.abs(step) === 1 && (disk === undefined || Number(from) - disk === step);
  return isInOrder && Math.min(Number(from), Number(to), disk ?? 1) > 0;
}

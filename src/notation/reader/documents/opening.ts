import { excerptOf } from '../excerpt.js';

import { askForNames, isLetter, isPegLetter } from '../peg-names.js';
import { isStack, positions, unknownNames } from '../printout/diagnosis.js';
import { isValue, lineParser, wordsOf, type Line } from '../printout/line.js';
import { MAY_BE_A_TITLE, TELLTALE_MOVES } from '../printout/other-lines.js';
import { moveIn } from '../printout/template.js';
import { learnWording, type Wording } from '../printout/wording.js';
import { refusalAt, type Refusal, type Task } from '../reader.js';
import type { ListedMove, Replay } from '../replay.js';
import { LONGEST_LINE } from '../tokens/cursor.js';
import { LineSplitter, PRINTED_LINE_END } from '../tokens/lines.js';

const MOST_LINES = 400;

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
    const splitter = new LineSplitter(LONGEST_LINE, PRINTED_LINE_END);
    const texts = splitter.split(text);
    // A last line that is cut off would pass for half a move, but it may be all there is.
    this.#texts = (texts.length > 0 ? texts : splitter.split('\n')).slice(0, MOST_LINES);
    this.#lines = this.#texts.map(lineParser(task));
    this.wording = learnWording(this.#lines, task);
  }

  /** Set when the wording's pegs are letters of the list's own, such as A, T and D. */
  unknownLetters(): Refusal | undefined {
    const { pegs, pegNames } = this.#task;
    const names = new Set<string>();
    let firstLine: number | undefined;
    for (const [index, line] of this.#lines.entries()) {
      const template = this.wording?.templates.find(({ sample }) => sample.shape === line.shape);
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

  /** Whether this line is a move in the wording. */
  isWordedAt(number: number): boolean {
    const shape = this.#lines[number - this.#linesBefore - 1]?.shape ?? '';
    return this.wording?.templates.some(({ sample }) => sample.shape === shape) ?? false;
  }

  /** Set when a line with one move is worded like none of the lines of moves after it. */
  heading(number: number): Refusal | undefined {
    const index = number - this.#linesBefore - 1;
    const [line, ...rest] = this.#lines.slice(index);
    const later = rest.filter(({ parts }) => parts.filter(isValue).length > 1);
    if (!line || later.length === 0 || later.some((each) => wordingOf(each) === wordingOf(line)))
      return undefined;
    const values = line.parts.filter(
      ({ kind, text }) => kind === 'number' || (kind === 'letter' && text !== 'n'),
    );
    if (values.length > 3) return undefined;
    return {
      ...refusalAt(excerptOf(number, this.#texts[index] ?? ''), MAY_BE_A_TITLE),
      movesBefore: 0,
    };
  }
}

/** Labels such as `source` are names to a line, so they are counted. */
function wordingOf(line: Line): string {
  return [...wordsOf(line), line.parts.filter(({ kind }) => kind === 'name').length].join();
}

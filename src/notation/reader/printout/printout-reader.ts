import type { Attempt } from '../../../puzzle/board.js';
import { excerptOf, type Excerpt } from '../excerpt.js';
import {
  notUtf8,
  refusalAt,
  type Outcome,
  type Reader,
  type Refusal,
  type Task,
} from '../reader.js';
import { Replay } from '../replay.js';
import { LONGEST_LINE } from '../tokens/cursor.js';
import { LineSplitter, PRINTED_LINE_END } from '../tokens/lines.js';
import { isBlank, lineParser, unstyled, wordsOf, type Line } from './line.js';
import {
  isAboutPuzzle,
  linkIn,
  MAY_BE_A_TITLE,
  mayHideMove,
  riskOf,
  TELLTALE_MOVES,
  type Risk,
  type Surroundings,
} from './other-lines.js';
import { moveIn, numbersItsPegs, type Template } from './template.js';
import { splitPrompt, type Wording } from './wording.js';

const MOST_KNOWN = 256;
const LONGEST_KNOWN = 160;

const MAY_BE_A_MOVE = 'this may be a move, but it is not a whole one written like the others.';
const UNCLEAR_NUMBERS =
  'it is not clear what these numbers are. Write each move like this: Move disk 1 from A to C.';

/** Reads a program's output line by line, by a wording that was learned from its start. */
export class PrintoutReader implements Reader {
  readonly replay: Replay;

  readonly #wording: Wording;
  readonly #task: Task;
  readonly #parse: (text: string) => Line;
  readonly #lines = new LineSplitter(LONGEST_LINE, PRINTED_LINE_END);
  /** A long list repeats a few dozen lines. */
  readonly #known = new Map<string, Attempt>();
  #line: number;
  #skippedLines = 0;
  #refusal: Refusal | undefined;
  #firstMove: (Excerpt & { mayBeTitle: boolean }) | undefined;
  // Lines that were passed over, and may yet be refused.
  #hidingTitle: Refusal | undefined;
  #remark: Refusal | undefined;
  #unclear: Refusal | undefined;

  constructor(wording: Wording, task: Task, linesBefore: number) {
    this.#wording = wording;
    this.#task = task;
    this.replay = new Replay(task);
    this.#parse = lineParser(task);
    this.#line = linesBefore;
  }

  get isDecided(): boolean {
    return this.#refusal !== undefined || this.replay.isOver;
  }

  write(piece: string): void {
    for (const text of this.#lines.split(piece)) {
      if (this.isDecided) return;
      this.#line++;
      const known = this.#known.get(text);
      if (known) this.#play(known);
      else if (/[\0\uFFFD]/.test(text)) this.#refusal = notUtf8(this.#line);
      else if (text.length > LONGEST_LINE) this.#refusal = this.#refusalOf(text);
      else if (!isBlank(text)) this.#read(text);
    }
  }

  end(): Outcome {
    const { replay } = this;
    replay.end();
    const refusal =
      replay.refusal ??
      this.#refusal ??
      (replay.needsFirstPeg ? undefined : this.#refusalOfVerdict());
    return { replay, skippedLines: this.#skippedLines, refusal };
  }

  #read(text: string): void {
    const line = this.#parse(text);
    const template = this.#wording.templates.find(({ sample }) => sample.shape === line.shape);
    if (template) {
      const move = moveIn(line, template);
      // A slice would keep its whole piece in memory, so the key is a copy.
      if (this.#known.size < MOST_KNOWN && text.length <= LONGEST_KNOWN)
        this.#known.set(text.split('').join(''), move);
      this.#firstMove ??= { ...excerptOf(this.#line, text), mayBeTitle: false };
      return this.#play(move);
    }
    const prompted = this.#firstMove ? undefined : this.#moveAfterPrompt(line);
    if (!prompted) return this.#passOver(line, text);
    this.#firstMove = {
      ...excerptOf(this.#line, text),
      mayBeTitle: prompted.disk === undefined && !text.includes('?'),
    };
    this.#play(prompted);
  }

  #moveAfterPrompt(line: Line): Attempt | undefined {
    for (const template of this.#wording.templates) {
      const split = splitPrompt(line, template.sample);
      if (split && this.#isPrompt(split.prompt, template)) return moveIn(split.ending, template);
    }
    return undefined;
  }

  /** A prompt holds no move. It asks for the number of disks, where a title such as `3 disks:` gives it. */
  #isPrompt(line: Line, { sample, disk }: Template): boolean {
    const { parts, shape } = line;
    const givesSize = parts.some(
      ({ text }, index) =>
        text === String(this.#task.puzzle.disks) && parts[index + 1]?.kind === 'word',
    );
    const isTitle = disk === undefined && givesSize && isAboutPuzzle(line) && !shape.includes('?');
    const holdsMove =
      wordsOf(sample).length > 0 ? shape.includes(sample.shape) : linkIn(line, this.#task);
    return !isTitle && !holdsMove && this.#riskOf(line) !== 'move';
  }

  #play(move: Attempt): void {
    // A remark between two moves may be a third.
    this.#unclear ??= this.#remark;
    this.replay.add(move, this.#line);
  }

  #passOver(line: Line, text: string): void {
    const risk = this.#riskOf(line);
    if (risk === 'move') {
      this.#refusal = this.#refusalOf(text);
      return;
    }
    this.#skippedLines++;
    if (risk === 'decoration') return;
    if (this.#firstMove) {
      this.#remark ??= this.#refusalOf(text);
      if (risk === 'unclear') this.#unclear ??= this.#refusalOf(text);
    } else if (mayHideMove(line, this.#around(this.#wording.templates[0]), this.#task)) {
      this.#hidingTitle = this.#refusalOf(text);
    }
  }

  #riskOf(line: Line): Risk {
    const risks = this.#wording.templates.map((template) =>
      riskOf(line, this.#around(template), this.#task),
    );
    return risks.includes('move') ? 'move' : (risks[0] as Risk);
  }

  #around(template: Template): Surroundings {
    return {
      sample: template.sample,
      hasNumberedPegs: numbersItsPegs(template),
      captions: this.#wording.captions,
      movesSoFar: this.replay.length,
    };
  }

  /** A bad verdict does not stand where a line that was passed over, or a guess, may be its cause. */
  #refusalOfVerdict(): Refusal | undefined {
    if (this.#unclear && !this.replay.isComplete()) return this.#unclear;
    const { fault } = this.replay.grade();
    const first = this.#firstMove;
    if (!fault || !first || fault.index >= TELLTALE_MOVES) return undefined;

    const [{ arePegsGuessed, isDiskGuessed }] = this.#wording.templates;
    if (fault.index > 0 && first.mayBeTitle)
      return { ...refusalAt(first, MAY_BE_A_TITLE), movesBefore: 0 };
    const isGuess = arePegsGuessed || (isDiskGuessed && fault.reason === 'wrong-disk');
    return (
      this.#hidingTitle ??
      (isGuess ? { ...refusalAt(first, UNCLEAR_NUMBERS), movesBefore: 0 } : undefined)
    );
  }

  #refusalOf(text: string): Refusal {
    return {
      ...refusalAt(excerptOf(this.#line, unstyled(text)), MAY_BE_A_MOVE),
      movesBefore: this.replay.length,
    };
  }
}

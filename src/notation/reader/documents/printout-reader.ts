import type { Attempt } from '../../../puzzle/board.js';
import { excerptOf, type Excerpt } from '../excerpt.js';
import { isBlank, lineParser, unstyled, type Line } from '../lines/line.js';
import { SkippedLines } from '../lines/skipped-lines.js';
import { LineSplitter, PRINTED_LINE_END, type TextLine } from '../lines/splitter.js';
import { Memo } from '../memo.js';
import type { Outcome, Reader, Task } from '../reader.js';
import { mayBeTitle, notUtf8, refusalAt, UNDECODABLE_TEXT, type Refusal } from '../refusal.js';
import { Replay } from '../replay.js';
import { LONGEST_LINE } from '../tokens/cursor.js';
import { isPrompt, splitPrompt } from '../wording/prompt.js';
import { moveIn } from '../wording/template.js';
import { templateFor, type Wording } from '../wording/wording.js';

const MAY_BE_A_MOVE = 'this may be a move, but it is not a whole one written like the others.';
const UNCLEAR_NUMBERS =
  'it is not clear what these numbers are. Write each move like this: Move disk 1 from A to C.';

/** Reads a program's output line by line, by a wording that was learned from its start. */
export class PrintoutReader implements Reader {
  readonly replay: Replay;

  readonly #wording: Wording;
  readonly #task: Task;
  readonly #parse: (text: string) => Line;
  readonly #splitter: LineSplitter;
  readonly #skipped: SkippedLines;
  readonly #moves = new Memo<Attempt>();
  #skippedLines = 0;
  #refusal: Refusal | undefined;
  #firstMove: (Excerpt & { mayBeTitle: boolean }) | undefined;

  constructor(wording: Wording, task: Task, firstLine: number) {
    this.replay = new Replay(task);
    this.#wording = wording;
    this.#task = task;
    this.#parse = lineParser(task);
    this.#splitter = new LineSplitter(LONGEST_LINE, PRINTED_LINE_END, firstLine);
    const samples = wording.templates.map(({ sample }) => sample);
    this.#skipped = new SkippedLines(task, this.replay, samples, wording.captions);
  }

  get isDecided(): boolean {
    return this.#refusal !== undefined || this.replay.isOver;
  }

  write(piece: string): void {
    for (const textLine of this.#splitter.split(piece)) {
      if (this.isDecided) return;
      const { number, text } = textLine;
      const known = this.#moves.get(text);
      if (known) this.#play(known, number);
      else if (UNDECODABLE_TEXT.test(text)) this.#refusal = notUtf8(number);
      else if (text.length > LONGEST_LINE) this.#refusal = mayBeMove(textLine);
      else if (!isBlank(text)) this.#read(textLine);
    }
  }

  end(): Outcome {
    const { replay } = this;
    replay.end();
    const refusal = replay.refusal ?? this.#refusal ?? this.#refusalOfVerdict();
    return { replay, skippedLines: this.#skippedLines, refusal };
  }

  #read(textLine: TextLine): void {
    const { number, text } = textLine;
    const line = this.#parse(text);
    const template = templateFor(line, this.#wording);
    const move = template ? moveIn(line, template) : this.#moveAfterPrompt(line);
    if (!move) {
      this.#refusal = this.#skipped.passOver(line, mayBeMove(textLine));
      this.#skippedLines++;
      return;
    }
    if (template) this.#moves.set(text, move);
    this.#firstMove ??= {
      ...excerptOf(textLine),
      // `Our job is A -> C` ends like a move too.
      mayBeTitle: !template && move.disk === undefined && !text.includes('?'),
    };
    this.#play(move, number);
  }

  #moveAfterPrompt(line: Line): Attempt | undefined {
    if (this.#firstMove) return undefined;
    for (const template of this.#wording.templates) {
      const split = splitPrompt(line, template.sample);
      if (!split || !isPrompt(split.prompt, template, this.#task)) continue;
      if (this.#skipped.riskOf(split.prompt) !== 'move') return moveIn(split.ending, template);
    }
    return undefined;
  }

  #play(move: Attempt, line: number): void {
    this.#skipped.noteMove();
    this.replay.add(move, line);
  }

  /** A bad verdict does not stand where a line that was passed over, or a guess, may be its cause. */
  #refusalOfVerdict(): Refusal | undefined {
    if (this.replay.needsFirstPeg) return undefined;
    const fault = this.replay.earlyFault;
    const first = this.#firstMove;
    const { refusal } = this.#skipped;
    if (refusal || !fault || !first) return refusal;

    if (first.mayBeTitle && fault.index > 0) return mayBeTitle(first);
    const [{ arePegsGuessed, isDiskGuessed }] = this.#wording.templates;
    const isGuess = arePegsGuessed || (isDiskGuessed && fault.reason === 'wrong-disk');
    return isGuess ? refusalAt(first, UNCLEAR_NUMBERS, 0) : undefined;
  }
}

function mayBeMove({ number, text }: TextLine): Refusal {
  return refusalAt(excerptOf({ number, text: unstyled(text) }), MAY_BE_A_MOVE);
}

import { excerptOf } from '../excerpt.js';
import { isBoard } from '../lines/boards.js';
import { isBareNumbers, lineParser, wordsOf, type Line } from '../lines/line.js';
import { mayHideMove, riskOf } from '../lines/risk.js';
import type { TextLine } from '../lines/splitter.js';
import { OPENING_LENGTH, type Task } from '../reader.js';
import type { Replay } from '../replay.js';
import { templateOf } from '../wording/template.js';
import { moveSpotter } from './move-lines.js';
import { Run, type AnswerLine } from './run.js';

/** So many lines of one shape are a list, in whatever language. */
const ALIKE_LINES = 3;

/** This much of a line is enough to tell its shape. */
const TELLING_LENGTH = 400;

const HAS_TWO_VALUES = /[@#].*[@#]/;
const OPENING_TAG = /<[a-z_]{3,20}>/i;
const CLOSING_TAG = /<\/[a-z_]{3,20}>/i;
const LABEL = /^\W*[\p{L} ]{2,40}:/u;
const FENCE = /^\s*(?:```|~~~)/;

/** `elided` follows an ellipsis or half a move: the lines of moves that come next are no new list. */
type State = 'prose' | 'run' | 'elided';

/** Finds the last list in an answer that is written a move a line, or as a row of arrows. */
export class RunFinder {
  last: Run | undefined;

  readonly #task: Task;
  readonly #parse: (text: string) => Line;
  readonly #spot: ReturnType<typeof moveSpotter>;
  /** How many moves stand before the last run. */
  #movesBefore = 0;
  /** The line just above the last run, unless that is blank. */
  #lineAbove: Line | undefined;
  #state: State = 'prose';
  /** The latest lines that are in no run, while they have one shape, and the line before them. */
  #alike: AnswerLine[] = [];
  #beforeAlike: AnswerLine | undefined;

  constructor(task: Task) {
    const parse = lineParser(task);
    this.#task = task;
    this.#parse = (text): Line => parse(text.slice(0, TELLING_LENGTH));
    this.#spot = moveSpotter(task);
  }

  /** A fence or a tag such as `<answer>` ends a run. */
  accept({ number, text }: TextLine): void {
    const isFence = FENCE.test(text);
    if (isFence || OPENING_TAG.test(text)) this.#state = 'prose';
    if (!isFence) this.#read(text.replace(OPENING_TAG, '').replace(CLOSING_TAG, ''), number);
    if (CLOSING_TAG.test(text)) this.#state = 'prose';
    if (text.length > OPENING_LENGTH)
      this.#refuseLine(number, 'is too long to be read within prose');
  }

  /**
   * Nothing marks where a run begins, so prose between its moves may have cut it off from its start.
   * `otherMoves` are those of the answer's last list in brackets.
   */
  mayBeCutOff({ fault, earlyFault }: Replay, otherMoves: number, followsName: boolean): boolean {
    const run = this.last;
    const above = this.#lineAbove;
    if (!run) return false;
    if (above && !above.shape.endsWith(':')) {
      if (riskOf(above, run.surroundings) === 'move') return true;
      if (earlyFault && mayHideMove(above, run.surroundings)) return true;
    }
    const movesBefore = this.#movesBefore + otherMoves;
    if (fault?.index === 0 && (movesBefore > 0 || followsName)) return true;
    return run.moveCount <= Math.ceil(movesBefore / 2);
  }

  #read(text: string, number: number): void {
    const line = { ...this.#parse(text), number, text, moves: 1 };
    if (line.parts.length === 0 || isBoard(line)) return;
    const mayHoldMoves = text.length > TELLING_LENGTH || HAS_TWO_VALUES.test(line.shape);
    const spotted = mayHoldMoves ? this.#spot(text) : undefined;
    if (spotted) {
      const { parts, shape } = spotted.text === text ? line : this.#parse(spotted.text);
      // Prose, or a label such as `Final:`, sets a row of moves apart from the line above.
      const isSetApart = spotted.text !== text || LABEL.test(text);
      if (isSetApart && spotted.moves >= ALIKE_LINES) this.#state = 'prose';
      this.#movesBefore += spotted.movesBefore ?? 0;
      this.#readMoves({ ...spotted, number, parts, shape });
      if (spotted.movesAfter)
        this.#refuseLine(number, 'has more moves in the prose after its list');
    } else if (line.shape === this.last?.sample.shape) {
      this.#readMoves(line);
    } else {
      this.#readProse(line);
    }
  }

  /** Ends the last run with no verdict, if this line is in it. */
  #refuseLine(line: number, cause: string): void {
    if (this.last?.endLine !== line) return;
    const detail = `Line ${line} ${cause}. Begin the list with moves = [, or write a move a line.`;
    this.last.refusal = { line, detail };
    this.#state = 'prose';
  }

  #readMoves(next: AnswerLine): void {
    if (this.#state === 'elided') return;
    const run = this.last;
    const isAlike = run !== undefined && isBareNumbers(run.sample) === isBareNumbers(next);
    // A row of moves, below a list that has one a line, is a list of its own.
    const isRow = next.moves >= ALIKE_LINES && run?.moveCount === run?.lineCount;
    if (isAlike && !isRow && (this.#state === 'run' || run.countsOnIn(next))) {
      run.add(next);
      this.#state = 'run';
      this.#alike = [];
      return;
    }
    this.#remember(next);
    // One line of numbers, after a list in words, is more likely a board than a new list.
    const mayBeBoard = run && !isAlike && isBareNumbers(next) && next.moves === 1;
    if (!mayBeBoard || this.#alike.length > 1) this.#begin();
  }

  #readProse(prose: AnswerLine): void {
    const run = this.last;
    if (run && this.#state === 'run') {
      const risk = riskOf(prose, run.surroundings);
      if (risk === 'decoration') return;
      this.#endRun(run, prose, risk === 'move');
    } else {
      this.#state = 'prose';
    }
    this.#remember(prose);
    if (this.#alike.length === ALIKE_LINES && templateOf(this.#alike, this.#task)) this.#begin();
  }

  #endRun(run: Run, line: AnswerLine, mayBeMove: boolean): void {
    const isGap = wordsOf(line).length === 0 || line.shape.startsWith('…');
    const isEllipsis = isGap && line.shape.includes('…');
    if (isEllipsis || (mayBeMove && line.number === run.endLine + 1))
      run.stoppedAt = excerptOf(line);
    this.#state = run.stoppedAt && isGap ? 'elided' : 'prose';
  }

  #remember(next: AnswerLine): void {
    if (this.#alike[0]?.shape !== next.shape) {
      this.#beforeAlike = this.#alike.at(-1);
      this.#alike = [];
    }
    if (this.#alike.push(next) > ALIKE_LINES) this.#beforeAlike = this.#alike.shift();
  }

  /** Makes a run of the lines that are remembered. */
  #begin(): void {
    const [first, ...rest] = this.#alike.splice(0);
    if (!first) return;
    this.#movesBefore += this.last?.moveCount ?? 0;
    this.#lineAbove =
      this.#beforeAlike?.number === first.number - 1 ? this.#beforeAlike : undefined;
    this.last = new Run(this.#task, first);
    for (const next of rest) this.last.add(next);
    this.#state = 'run';
  }
}

import { excerptOf } from '../excerpt.js';
import { isBareNumbers, lineParser, wordsOf, type Line } from '../printout/line.js';
import { isBoard, mayHideMove, riskOf, type Surroundings } from '../printout/other-lines.js';
import { templateOf } from '../printout/template.js';
import type { Task } from '../reader.js';
import { moveSpotter } from './move-lines.js';
import { Run, type MoveLine } from './run.js';

/** So many lines of one shape are a list, in whatever language. */
const ALIKE_LINES = 3;

const TAG = /<\/?[a-z_]{3,20}>/gi;
const FENCE = /^\s*(?:```|~~~)/;

/** `elided` follows an ellipsis or half a move: the lines of moves that come next are no new list. */
type State = 'prose' | 'run' | 'elided';

/** Finds the last list in an answer that is written a move a line, or as a row of arrows. */
export class RunFinder {
  last: Run | undefined;
  /** How many moves the runs before it have. */
  movesBefore = 0;
  /** What the line just above it may be: a move, or a title that hides one. */
  lineAbove: 'move' | 'title' | undefined;

  readonly #task: Task;
  readonly #parse: (text: string) => Line;
  readonly #spot: ReturnType<typeof moveSpotter>;
  #state: State = 'prose';
  /** The latest lines of prose, while they have one shape. */
  #alike: MoveLine[] = [];
  #above: MoveLine | undefined;

  constructor(task: Task) {
    this.#task = task;
    this.#parse = lineParser(task);
    this.#spot = moveSpotter(task);
  }

  accept(written: string, number: number): void {
    const text = written.replace(TAG, '');
    if (FENCE.test(text) || (text !== written && !written.includes('</'))) this.#state = 'prose';
    if (!FENCE.test(text)) this.#read(text, number);
    if (text !== written && written.includes('</')) this.#state = 'prose';
  }

  #read(text: string, number: number): void {
    const line = this.#parse(text);
    if (line.parts.length === 0 || isBoard(line)) return;
    const spotted = /[@#].*[@#]/.test(line.shape) ? this.#spot(text) : undefined;
    const moveLine = { number, text, line, moves: 1 };
    if (spotted)
      this.#add({
        ...spotted,
        number,
        line: spotted.text === text ? line : this.#parse(spotted.text),
      });
    else if (line.shape === this.last?.sample.shape) this.#add(moveLine);
    else this.#readProse(moveLine);
  }

  #add(moveLine: MoveLine): void {
    const run = this.last;
    if (this.#state === 'elided') return;
    if (
      run &&
      ((this.#state === 'run' && areOfOneKind(run.sample, moveLine.line)) ||
        (run.sample.shape === moveLine.line.shape && run.countsOnIn(moveLine)))
    ) {
      run.add(moveLine);
    } else if (
      run &&
      moveLine.moves === 1 &&
      isBareNumbers(moveLine.line) &&
      !isBareNumbers(run.sample) &&
      this.#alike[0]?.line.shape !== moveLine.line.shape
    ) {
      // One line of numbers after a list in words is more likely a board than a new list.
      this.#alike = [moveLine];
      return;
    } else {
      this.#begin([
        ...this.#alike.filter(({ line }) => line.shape === moveLine.line.shape),
        moveLine,
      ]);
    }
    this.#state = 'run';
    this.#alike = [];
  }

  #readProse(prose: MoveLine): void {
    const run = this.last;
    if (run && this.#state === 'run') {
      const risk = riskOf(prose.line, surroundingsOf(run), this.#task);
      if (risk === 'decoration') return;
      const isElision = wordsOf(prose.line).length === 0 || prose.line.shape.startsWith('…');
      if (
        (risk === 'move' && prose.number === run.endLine + 1) ||
        (isElision && prose.line.shape.includes('…'))
      )
        run.stoppedAt = excerptOf(prose.number, prose.text);
      this.#state = run.stoppedAt && isElision ? 'elided' : 'prose';
    } else if (this.#state === 'elided') {
      this.#state = 'prose';
    }

    if (this.#alike[0]?.line.shape !== prose.line.shape) {
      this.#above = this.#alike.at(-1);
      this.#alike = [];
    }
    this.#alike = [...this.#alike.slice(1 - ALIKE_LINES), prose];
    if (
      this.#alike.length === ALIKE_LINES &&
      templateOf(
        this.#alike.map(({ line }) => line),
        this.#task,
      )
    ) {
      this.#begin(this.#alike);
      this.#state = 'run';
      this.#alike = [];
    }
  }

  #begin([first, ...rest]: MoveLine[]): void {
    if (!first) return;
    const run = new Run(this.#task, first);
    for (const moveLine of rest) run.add(moveLine);
    const above = [this.#alike.at(-1), this.#above].find(
      (prose) => prose?.number === first.number - 1,
    );
    this.lineAbove = above && this.#judgeAbove(above.line, run);
    this.movesBefore += this.last?.length ?? 0;
    this.last = run;
  }

  #judgeAbove(line: Line, run: Run): RunFinder['lineAbove'] {
    if (line.shape.endsWith(':')) return undefined;
    if (riskOf(line, surroundingsOf(run), this.#task) === 'move') return 'move';
    return mayHideMove(line, surroundingsOf(run), this.#task) ? 'title' : undefined;
  }
}

function surroundingsOf({ sample, length }: Run): Surroundings {
  return { sample, hasNumberedPegs: !/@.*@/.test(sample.shape), movesSoFar: length };
}

function areOfOneKind(one: Line, other: Line): boolean {
  return isBareNumbers(one) === isBareNumbers(other);
}

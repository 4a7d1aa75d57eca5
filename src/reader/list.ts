// The second half of the pipeline. A list's opening is kept and learned from, and from then on each
// entry is played as it comes.
import { Layout } from './learn/layout.js';
import { unknownNamesIn } from './learn/unknown-names.js';
import { FRAME, type Entry, type Listener } from './lex/record.js';
import { Opening } from './opening.js';
import { askForNames, finalNamingOf, isNumber } from './peg-names.js';
import { AnswerReading } from './readings/answer.js';
import { PositionsReading } from './readings/positions.js';
import { PrintoutReading } from './readings/printout.js';
import { noMoves, type Outcome, type Reading } from './readings/reading.js';
import { notUtf8, refusalAt, type Refusal } from './refusal.js';
import type { Task } from './task.js';

/** Each move of a list with boards comes with one or two, beside a start and a goal, and the moves outweigh them. */
const POSITION_WEIGHT = 0.45;

const PROMPT = /[:?>]\s*\d*\s*$|hano[iïy]|\bdis[ck]s\b/i;
const MOST_PROMPT_LINES = 20;

export class List implements Listener {
  readonly #task: Task;
  readonly #key: string | undefined;
  #opening: Opening;
  #reading: Reading | undefined;
  /** Set where the opening alone gives the outcome. */
  #outcome: Outcome | undefined;
  /** Why there are no moves, should none follow the text that has been passed over. */
  #lack: Refusal | undefined;

  /** @param key That of its moves, if it is known already. */
  constructor(task: Task, key?: string) {
    this.#task = task;
    this.#key = key;
    this.#opening = new Opening(task, !task.extract);
  }

  /** Whether further entries can no longer change the outcome. */
  get isDecided(): boolean {
    return this.#reading ? this.#reading.isDecided : this.#outcome !== undefined;
  }

  add(entry: Entry): void {
    if (this.#reading) this.#reading.add(entry);
    else if (!this.#outcome && this.#opening.add(entry)) this.#learn();
  }

  end(): Outcome {
    if (!this.#reading && !this.#outcome) this.#learn();
    return this.#reading?.end() ?? this.#outcome ?? noMoves(this.#task, this.#lack);
  }

  #learn(): void {
    const task = this.#task;
    const { entries, naming } = this.#opening;
    const layout = Layout.learn(entries, task, this.#key);
    const positions = entries.filter(({ record }) => record.position !== undefined).length;
    const unknown =
      2 * (layout?.rows ?? 0) < entries.length - positions
        ? unknownNamesIn(entries, task)
        : undefined;

    if (layout ? (positions - 2) * POSITION_WEIGHT > layout.weight : positions > 0) {
      this.#read(new PositionsReading(task));
    } else if (
      unknown &&
      (!layout || (unknown.places > 1 && unknown.entries.length > 2 * layout.rows))
    ) {
      this.#outcome = noMoves(
        task,
        askForNames(unknown.names, unknown.entries[0]?.line ?? 1, task),
      );
    } else if (layout) {
      this.#readMoves(layout, naming);
    } else {
      this.#lack ??= lackOfMoves(entries);
      this.#opening = new Opening(task, false);
    }
  }

  #readMoves(layout: Layout, known: Opening['naming']): void {
    const task = this.#task;
    const { names, firstLine: line } = layout;
    const naming = known ?? finalNamingOf(names, task);
    if (naming && task.extract) this.#read(new AnswerReading(task, layout, naming));
    else if (naming)
      this.#read(new PrintoutReading(task, layout, naming, this.#lack !== undefined));
    else if (names.every((name) => isNumber(name) && Number(name) < task.pegs))
      this.#outcome = { ...noMoves(task), needsFirstPeg: true };
    else this.#outcome = noMoves(task, askForNames(names, line, task));
  }

  #read(reading: Reading): void {
    this.#reading = reading;
    for (const entry of this.#opening.entries.splice(0)) reading.add(entry);
  }
}

/** Undefined for a program that printed only its prompt, which is graded as having no moves. */
function lackOfMoves(entries: Entry[]): Refusal | undefined {
  const damaged = entries.find(({ record }) => record.isUndecodable);
  if (damaged) return notUtf8(damaged.line);
  const texts = entries.filter(
    ({ record }) => record.form !== 'comment' && /[\p{L}\p{N}]/u.test(record.text),
  );
  const suspect = entries.find(({ record, brackets }) => {
    if (record === FRAME || record.form === 'comment') return false;
    const values = record.blanks.filter(({ label }) => label !== 'count');
    return (
      brackets > 0 ||
      record.isBroken ||
      record.stack?.disks.length ||
      values.length > 1 ||
      /[{[](?!\s*\])|->/.test(record.text)
    );
  });
  const hasPrompt =
    texts.every(({ record }) => record.words.length === 0) ||
    texts.some(({ record }) => PROMPT.test(record.text));
  const first =
    suspect ??
    (hasPrompt && entries.length <= MOST_PROMPT_LINES ? undefined : (texts[0] ?? entries[0]));
  const reason =
    'no whole move is found, here or below. Write each move like this: Move disk 1 from A to C. If the pegs have names of their own, say which is which.';
  const lack =
    'this is not one whole move: a disk or a peg is missing, or is no value that is known.';
  return first && refusalAt(first, first.record.isBroken ? lack : reason);
}

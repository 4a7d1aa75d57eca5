import { KNOWN_NAMES_PATTERN, patternOf } from '../peg-names.js';
import { PrintoutReader } from '../printout/printout-reader.js';
import { OPENING_LENGTH, type Outcome, type Reader, type Refusal, type Task } from '../reader.js';
import { NotationReader } from './notation-reader.js';
import { Opening } from './opening.js';
import { Suspicions } from './suspicions.js';

/** A reading of the opening, and why it fails, if it does. */
interface Trial<R = NotationReader | PrintoutReader> {
  readonly reader: R;
  readonly refusal: Refusal | undefined;
}

/**
 * Reads a body that holds one list. The grammar reads it as it arrives. If that fails within the
 * opening, the grammar starts over with words for pegs, and if that fails too, the body is taken
 * for a program's printout. The first reading that gets through the opening is given the rest.
 */
export class PlainReader implements Reader {
  /** The start of the body. It is dropped once a reading has got through it. */
  opening = '';

  readonly #task: Task;
  readonly #linesBefore: number;
  readonly #first: NotationReader;
  #chosen: Trial | undefined;

  constructor(task: Task, linesBefore = 0) {
    this.#task = task;
    this.#linesBefore = linesBefore;
    this.#first = new NotationReader(task, patternOf(task.pegNames, 'y'), linesBefore);
  }

  get isDecided(): boolean {
    if (this.#chosen) return this.#chosen.refusal !== undefined || this.#chosen.reader.isDecided;
    return this.#first.replay.hasFault && this.#isFirstReadingSure();
  }

  write(piece: string): void {
    const start = this.#chosen ? '' : piece.slice(0, OPENING_LENGTH - this.opening.length);
    if (!this.#chosen) {
      this.opening += start;
      this.#first.write(start);
      if (this.opening.length < OPENING_LENGTH) return;
      this.#chosen = this.#choose();
      if (!this.#chosen.refusal) this.opening = '';
    }
    if (!this.isDecided) this.#chosen.reader.write(piece.slice(start.length));
  }

  end(): Outcome {
    const { reader, refusal } = this.#chosen ?? this.#choose();
    const outcome = reader.end();
    return refusal ? { ...outcome, refusal } : outcome;
  }

  #isFirstReadingSure(): boolean {
    return !this.#refusalOf(this.#first) && this.#suspicionsOf(this.#first).areNone;
  }

  #choose(): Trial {
    if (this.#isFirstReadingSure()) return { reader: this.#first, refusal: undefined };
    const opening = new Opening(this.opening, this.#task, this.#linesBefore);
    const first = this.#judgeNotation(this.#first, opening);
    const notations = first.refusal ? [first, this.#tryWordsAsPegs(opening)] : [first];
    const printout = this.#tryPrintout(opening);

    const notation = notations.find(({ refusal }) => !refusal);
    if (notation) return this.#review(notation, printout, opening);
    if (printout && !printout.refusal) return printout;
    return explainFailure(notations, printout, opening);
  }

  #tryWordsAsPegs(opening: Opening): Trial<NotationReader> {
    const reader = new NotationReader(this.#task, KNOWN_NAMES_PATTERN, this.#linesBefore);
    reader.write(this.opening);
    return this.#judgeNotation(reader, opening);
  }

  #tryPrintout(opening: Opening): Trial | undefined {
    if (!opening.wording) return undefined;
    const reader = new PrintoutReader(opening.wording, this.#task, this.#linesBefore);
    reader.write(this.opening);
    return { reader, refusal: opening.unknownLetters() ?? this.#refusalOf(reader) };
  }

  #judgeNotation(reader: NotationReader, opening: Opening): Trial<NotationReader> {
    const refusal = this.#refusalOf(reader);
    const line = reader.replay.firstMove?.line ?? 0;
    const heading = this.#suspicionsOf(reader).playedHeading ? opening.heading(line) : undefined;
    // A list that is nothing but moves gets the verdict `no-such-peg` instead.
    const letters =
      reader.hasTitles && reader.replay.hasFault ? opening.unknownLetters() : undefined;
    return { reader, refusal: heading ?? letters ?? refusal };
  }

  /** The grammar's reading stands, unless the opening bears out a suspicion. */
  #review(notation: Trial<NotationReader>, printout: Trial | undefined, opening: Opening): Trial {
    const { replay } = notation.reader;
    const { faultedOnOtherLine, missedMoves } = this.#suspicionsOf(notation.reader);
    if (!printout) {
      return {
        ...notation,
        refusal: faultedOnOtherLine ? opening.positions(replay.firstMove) : undefined,
      };
    }
    const readsFurther = printout.reader.replay.length > replay.length;
    if (faultedOnOtherLine && !opening.isWordedAt(replay.lastLine ?? replay.firstMove?.line ?? 0)) {
      // With `firstPeg` the numbers are surely pegs, so it takes a better reading to overrule them.
      if (readsFurther || !printout.refusal || this.#task.firstPeg === undefined) return printout;
    }
    return missedMoves && readsFurther ? printout : notation;
  }

  #refusalOf(reader: Reader): Refusal | undefined {
    const hasEnded = this.opening.length < OPENING_LENGTH || reader.isDecided;
    return hasEnded ? reader.end().refusal : undefined;
  }

  #suspicionsOf(reader: NotationReader): Suspicions {
    return new Suspicions(reader, this.opening, this.#task, this.#linesBefore);
  }
}

/** The reading that got furthest knows best what is wrong. */
function explainFailure(notations: Trial[], printout: Trial | undefined, opening: Opening): Trial {
  // One line that the grammar happens to read does not outweigh the wording of all the others.
  const counts = ({ reader: { replay } }: Trial): boolean =>
    replay.length > 1 || opening.isWordedAt(replay.firstMove?.line ?? 0);
  const trials = printout ? [...notations.filter(counts), printout] : notations;

  const furthest = trials.reduce((best, trial) => {
    const moreMoves = trial.reader.replay.length - best.reader.replay.length;
    const moreLines = (trial.refusal?.line ?? 0) - (best.refusal?.line ?? 0);
    return (moreMoves || moreLines) > 0 ? trial : best;
  });
  return { ...furthest, refusal: opening.diagnose(furthest.reader.replay) ?? furthest.refusal };
}

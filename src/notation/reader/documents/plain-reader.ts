import { hasNumberedPegs } from '../grammar/parser.js';
import { KNOWN_NAMES_PATTERN, patternOf } from '../peg-names.js';
import { lineParser } from '../printout/line.js';
import { isBoard } from '../printout/other-lines.js';
import { PrintoutReader } from '../printout/printout-reader.js';
import { OPENING_LENGTH, type Outcome, type Reader, type Refusal, type Task } from '../reader.js';

import { NotationReader } from './notation-reader.js';
import { mayBeHeading, Opening } from './opening.js';

/** `# 1: A -> C` is a comment to the grammar. */
const NUMBERED_COMMENT = /^# ?\d/m;

/** In `Move 1 disk`, the number may say how many disks, and not which. */
const ONE_DISK = /\b1 dis[ck]\b/i;

/** The Italian `Da A a C` does not begin with a move from D to A. */
const SHORT_WORD = /\b[A-H][a-h] /;

/** A reading of the opening, and why it fails, if it does. */
interface Trial {
  readonly reader: NotationReader | PrintoutReader;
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
    return this.#first.replay.hasFault && this.#isBeyondDoubt(this.#judge(this.#first));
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

  #choose(): Trial {
    const task = this.#task;
    const first = this.#judge(this.#first);
    if (this.#isBeyondDoubt(first)) return first;

    const opening = new Opening(this.opening, task, this.#linesBefore);
    const trials = [refusingHeading(first, opening)];
    if (trials[0]?.refusal) {
      const byWords = new NotationReader(task, KNOWN_NAMES_PATTERN, this.#linesBefore);
      trials.push(refusingHeading(this.#try(byWords), opening));
    }
    const { wording } = opening;
    const printout =
      wording &&
      this.#try(
        new PrintoutReader(wording, task, this.#linesBefore),
        opening.unknownLetters(wording),
      );

    const notation = trials.find(({ refusal }) => !refusal);
    if (notation) return this.#review(notation, printout, opening);
    if (printout && !printout.refusal) return printout;

    // One line that the grammar happens to read does not outweigh the wording of all the others.
    const serious = trials.filter(
      ({ reader: { replay } }) =>
        !printout || replay.length > 1 || opening.isWordedAt(replay.firstMove?.line ?? 0),
    );
    const furthest = [...serious, ...(printout ? [printout] : [])].reduce(further);
    return { ...furthest, refusal: opening.diagnose(furthest.reader.replay) ?? furthest.refusal };
  }

  /** The grammar's reading stands, unless it has taken a board for a move, or missed moves. */
  #review(notation: Trial, printout: Trial | undefined, opening: Opening): Trial {
    const { replay } = notation.reader;
    if (replay.hasFault && opening.isBoardAt(replay.lastLine ?? 0)) {
      if (printout) return printout;
      const refusal = opening.positions(replay.firstMove);
      if (refusal) return { ...notation, refusal };
    }
    const readsFurther = printout !== undefined && printout.reader.replay.length > replay.length;
    return readsFurther && this.#mayHaveMissedMoves(notation) ? printout : notation;
  }

  #try(reader: Trial['reader'], refusal?: Refusal): Trial {
    reader.write(this.opening);
    return refusal ? { reader, refusal } : this.#judge(reader);
  }

  #judge(reader: Trial['reader']): Trial {
    const hasEnded = this.opening.length < OPENING_LENGTH || reader.isDecided;
    return { reader, refusal: hasEnded ? reader.end().refusal : undefined };
  }

  /** Whether the grammar's reading can stand without a look at the rest of the opening. */
  #isBeyondDoubt(trial: Trial): boolean {
    if (trial.refusal || this.#mayHaveMissedMoves(trial)) return false;
    const { firstMove, hasFault, lastLine } = trial.reader.replay;
    if (!firstMove) return true;
    const firstText = this.#lineAt(firstMove.line);
    if (firstText === undefined || mayBeHeading(firstText, firstMove, this.#task)) return false;
    if (!hasFault || !hasNumberedPegs(firstMove)) return true;
    const lastText = this.#lineAt(lastLine ?? 0);
    return (
      lastText !== undefined &&
      lastLine !== firstMove.line &&
      !isBoard(lineParser(this.#task)(lastText))
    );
  }

  #mayHaveMissedMoves({ reader }: Trial): boolean {
    const { replay } = reader;
    if (reader instanceof NotationReader && reader.hasTitles) return true;
    if (!replay.firstMove) return NUMBERED_COMMENT.test(this.opening);
    const fault = replay.hasFault ? replay.grade().fault : null;
    const firstText = this.#lineAt(replay.firstMove.line) ?? '';
    if (fault?.index !== 0)
      return fault?.index === 1 && fault.reason === 'wrong-disk' && ONE_DISK.test(firstText);
    // With `firstPeg`, three bare numbers are always a disk and two pegs, in that order.
    return hasNumberedPegs(replay.firstMove)
      ? this.#task.firstPeg === undefined
      : SHORT_WORD.test(firstText);
  }

  /** Undefined until the line has ended. */
  #lineAt(number: number): string | undefined {
    const index = number - this.#linesBefore - 1;
    const lines = this.opening.split(/\r\n?|\n/, index + 2);
    return lines.length > index + 1 ? lines[index] : undefined;
  }
}

function refusingHeading({ reader, refusal }: Trial, opening: Opening): Trial {
  const move = reader.replay.firstMove;
  return { reader, refusal: (move && opening.heading(move)) ?? refusal };
}

/** Of two failed readings, the one that got further knows best what is wrong. */
function further(one: Trial, other: Trial): Trial {
  const lead =
    other.reader.replay.length - one.reader.replay.length ||
    (other.refusal?.line ?? 0) - (one.refusal?.line ?? 0);
  return lead > 0 ? other : one;
}

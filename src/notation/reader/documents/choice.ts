// Which reader gets a body. Each is tried on its opening: the grammar, the grammar with words for
// pegs, and the wording of a program's printout.
import { hasNumberedPegs } from '../grammar/parser.js';
import { KNOWN_NAMES_PATTERN } from '../peg-names.js';
import { OPENING_LENGTH } from '../reader.js';
import { UNDECODABLE_TEXT, type Refusal } from '../refusal.js';
import { EARLY_MOVES } from '../replay.js';
import { positions, unknownLetters, unknownNames } from './diagnosis.js';
import { mayBeMisread, mayBePosition, misreading } from './misreadings.js';
import { NotationReader } from './notation-reader.js';
import { Opening } from './opening.js';
import { PrintoutReader } from './printout-reader.js';

/** A reader that has read the opening, and why it fails, if it does. */
export interface Trial<R = NotationReader | PrintoutReader> {
  readonly reader: R;
  readonly refusal: Refusal | undefined;
}

/** `grammar` has read `text`, which is the whole opening or the whole body. */
export function chooseReader(grammar: NotationReader, text: string, firstLine: number): Trial {
  const first = trialOf(grammar, text);
  if (!first.refusal && !mayBeMisread(grammar, text)) return first;

  const opening = new Opening(text, grammar.task, firstLine);
  const notations = [reviewed(first, opening)];
  if (notations[0]?.refusal) {
    const reader = new NotationReader(grammar.task, firstLine, KNOWN_NAMES_PATTERN);
    reader.write(text);
    notations.push(reviewed(trialOf(reader, text), opening));
  }
  const notation = notations.find(({ refusal }) => !refusal);
  const printout = tryPrintout(opening, text, firstLine);

  if (!notation)
    return printout && !printout.refusal ? printout : failure(notations, printout, opening);
  const isInQuestion = printout && mayBeMisread(notation.reader, text);
  return isInQuestion && overrules(printout, notation.reader, opening) ? printout : notation;
}

function trialOf<R extends Trial['reader']>(reader: R, text: string): Trial<R> {
  const isDone = text.length < OPENING_LENGTH || reader.isDecided;
  return { reader, refusal: isDone ? reader.end().refusal : undefined };
}

function reviewed(
  { reader, refusal }: Trial<NotationReader>,
  opening: Opening,
): Trial<NotationReader> {
  return { reader, refusal: misreading(reader, opening) ?? refusal };
}

function tryPrintout(opening: Opening, text: string, firstLine: number): Trial | undefined {
  if (!opening.wording) return undefined;
  const reader = new PrintoutReader(opening.wording, opening.task, firstLine);
  reader.write(text);
  return { reader, refusal: unknownLetters(opening) ?? trialOf(reader, text).refusal };
}

/** The wording is trusted where it finds more moves, or where the grammar failed on other lines. */
function overrules(printout: Trial, grammar: NotationReader, opening: Opening): boolean {
  const { length, firstMove, lastLine, fault, needsFirstPeg } = grammar.replay;
  if (printout.reader.replay.length > length) return true;
  if (!firstMove || !(fault || needsFirstPeg)) return false;
  const played = [firstMove.line, lastLine ?? firstMove.line];
  if (played.every((line) => opening.isWordedAt(line))) return false;
  // Letters are surely pegs, and with `firstPeg` numbers are too. It takes a verdict to overrule them.
  return !printout.refusal || (hasNumberedPegs(firstMove) && grammar.task.firstPeg === undefined);
}

/** The reader that got furthest knows best what is wrong, unless even that one failed at once. */
function failure(notations: Trial[], printout: Trial | undefined, opening: Opening): Trial {
  // One line that the grammar happens to read does not outweigh the wording of all the others.
  const counts = ({ reader: { replay } }: Trial): boolean =>
    replay.length > 1 || opening.isWordedAt(replay.firstMove?.line ?? 0);
  const trials = printout ? [...notations.filter(counts), printout] : notations;
  const furthest = trials.reduce((best, trial) => {
    const moreMoves = trial.reader.replay.length - best.reader.replay.length;
    const moreLines = (trial.refusal?.line ?? 0) - (best.refusal?.line ?? 0);
    return (moreMoves || moreLines) > 0 ? trial : best;
  });

  const { length, firstMove } = furthest.reader.replay;
  const isText = !opening.lines.some(({ text }) => UNDECODABLE_TEXT.test(text));
  if (length >= EARLY_MOVES || !isText) return furthest;
  const hasNoMove = !firstMove || mayBePosition(firstMove);
  const cause = unknownNames(opening) ?? (hasNoMove ? positions(opening) : undefined);
  return { ...furthest, refusal: cause ?? furthest.refusal };
}

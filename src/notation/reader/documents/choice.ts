// Which reader gets a body. Each is tried on its opening: the grammar, the grammar with words for
// pegs, and the wording of a program's printout.
import { hasNumberedPegs } from '../grammar/parser.js';
import { KNOWN_NAMES_PATTERN } from '../peg-names.js';
import { OPENING_LENGTH } from '../reader.js';
import { UNDECODABLE_TEXT, type Refusal } from '../refusal.js';
import { EARLY_MOVES } from '../replay.js';
import { refusePositions, refuseUnknownLetters, refuseUnknownNames } from './diagnosis.js';
import { mayBeMisread, mayBePosition, misreading } from './misreadings.js';
import { GrammarReader } from './grammar-reader.js';
import { Opening } from './opening.js';
import { PrintoutReader } from './printout-reader.js';

/** A reader that has read the opening, and why it fails, if it does. */
export interface Trial<R = GrammarReader | PrintoutReader> {
  readonly reader: R;
  readonly refusal: Refusal | undefined;
}

/** `grammar` has read `text`, which is the whole opening or the whole body. */
export function chooseReader(grammar: GrammarReader, text: string, firstLine: number): Trial {
  const first = finishTrial(grammar, text);
  if (!first.refusal && !mayBeMisread(grammar, text)) return first;

  const opening = new Opening(text, grammar.task, firstLine);
  const grammars = [reviewed(first, opening)];
  if (grammars[0]?.refusal) {
    const reader = new GrammarReader(grammar.task, firstLine, KNOWN_NAMES_PATTERN);
    reader.write(text);
    grammars.push(reviewed(finishTrial(reader, text), opening));
  }
  const accepted = grammars.find(({ refusal }) => !refusal);
  const printout = tryPrintout(opening);

  if (!printout || grammars.some(({ reader }) => defiesHeader(printout, reader))) {
    return accepted ?? explainFailure(grammars, opening);
  }
  if (accepted) return overrules(printout, accepted.reader, opening) ? printout : accepted;
  if (!printout.refusal) return printout;
  // One line that the grammar happens to read does not outweigh the wording of all the others.
  const serious = grammars.filter(({ reader: { replay } }) =>
    replay.length === 1 ? opening.isWordedAt(replay.firstMove?.line ?? 0) : replay.length > 1,
  );
  return explainFailure([...serious, printout], opening);
}

/** Ends a reader that has nothing more to read. */
function finishTrial<R extends Trial['reader']>(reader: R, text: string): Trial<R> {
  const isDone = text.length < OPENING_LENGTH || reader.isDecided;
  return { reader, refusal: isDone ? reader.end().refusal : undefined };
}

function reviewed(
  { reader, refusal }: Trial<GrammarReader>,
  opening: Opening,
): Trial<GrammarReader> {
  return { reader, refusal: misreading(reader, opening) ?? refusal };
}

function tryPrintout(opening: Opening): Trial | undefined {
  const { wording, text, task, firstLine } = opening;
  if (!wording) return undefined;
  const reader = new PrintoutReader(wording, task, firstLine);
  reader.write(text);
  return { reader, refusal: refuseUnknownLetters(opening) ?? finishTrial(reader, text).refusal };
}

/** A wording knows nothing of a table's header, which may put `to` before `from`. */
function defiesHeader(printout: Trial, { hasHeader, replay }: GrammarReader): boolean {
  const [row, worded] = [replay.firstMove, printout.reader.replay.firstMove];
  return hasHeader && row !== undefined && row.line === worded?.line && row.from !== worded.from;
}

/** The wording is trusted where it finds more moves, or where the grammar played other lines. */
function overrules(printout: Trial, grammar: GrammarReader, opening: Opening): boolean {
  if (!mayBeMisread(grammar, opening.text)) return false;
  const { replay, hasStrays, task } = grammar;
  const { firstMove, lastLine } = replay;
  if (printout.reader.replay.length > replay.length) return true;
  if (!firstMove || !(replay.fault || replay.endsEarly())) return false;
  const played = [firstMove.line, lastLine ?? firstMove.line];
  if (played.every((line) => opening.isWordedAt(line))) return false;
  // Where every line is surely a move, it takes a verdict to overrule the grammar.
  const areSure = !hasStrays && (!hasNumberedPegs(firstMove) || task.firstPeg !== undefined);
  return !areSure || !printout.refusal;
}

/** The reader that got furthest knows best what is wrong, unless even that one failed at once. */
function explainFailure(trials: Trial[], opening: Opening): Trial {
  const furthest = trials.reduce((best, trial) => {
    const moreMoves = trial.reader.replay.length - best.reader.replay.length;
    const moreLines = (trial.refusal?.line ?? 0) - (best.refusal?.line ?? 0);
    return (moreMoves || moreLines) > 0 ? trial : best;
  });

  const { length, firstMove } = furthest.reader.replay;
  const isText = !opening.lines.some(({ text }) => UNDECODABLE_TEXT.test(text));
  if (length >= EARLY_MOVES || !isText) return furthest;
  const hasNoMove = !firstMove || mayBePosition(firstMove);
  const cause = refuseUnknownNames(opening) ?? (hasNoMove ? refusePositions(opening) : undefined);
  return { ...furthest, refusal: cause ?? furthest.refusal };
}

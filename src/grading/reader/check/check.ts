// Decides whether a text that has been read gets a verdict, or is refused.
import { option, worded } from '../../../puzzle/message.js';
import { quote } from '../../../puzzle/wording.js';
import type { ReadContext } from '../context.js';
import { isClosing } from '../find/selector.js';
import type { List } from '../find/list.js';
import type { UnmatchedLine } from '../pattern/unmatched.js';
import { askForNames } from '../peg-names.js';
import { refusalAt, type Refusal } from '../refusal.js';
import { doubtAbout } from './gate.js';
import { similarLinesIn } from './similar-lines.js';
import { doubtAboutNoMoves } from './no-moves.js';
import type { Reading } from './reading.js';

const SECOND_LIST = worded`this is a second list. Give one, or let the last count with ${option('extract', true)}.`;

export function refusalOf(reading: Reading, context: ReadContext): Refusal | undefined {
  const { selector, entries, firstPossibleMove } = reading;
  const { best: list, second } = selector;
  if (second && !context.extract) {
    return refusalAt(second.entry, SECOND_LIST, second.movesBefore, 'extract');
  }
  if (list?.refusal) return list.refusal;
  if (list?.played.passes && list.played.length > 0) return unreadFinalAnswer(list, reading);

  if (context.patterns.length > 0) {
    return (
      unknownNames(list, reading.unmatchedLines, context) ??
      (list ? doubtAbout(list, reading, context) : noMatch(context))
    );
  }
  if (!list?.played.length) return doubtAboutNoMoves(entries, firstPossibleMove, context);
  return unreadFinalAnswer(list, reading) ?? doubtAbout(list, reading, context);
}

/** Refuses a text whose `Final answer:` cannot be read, even if a draft above it is a solution. */
function unreadFinalAnswer(
  list: List,
  { selector: { marker }, entries }: Reading,
): Refusal | undefined {
  if (!marker || isClosing(marker) || marker.line <= list.last.line) return undefined;
  const [unread] = similarLinesIn(entries.slice(entries.indexOf(marker) + 1));
  return (
    unread &&
    refusalAt(unread.entries[0], 'no whole move is found in this final answer.', 0, 'pattern')
  );
}

/** Asks for `pegNames` if more lines would match the pattern once their peg names were known. */
function unknownNames(
  list: List | undefined,
  unmatchedLines: readonly UnmatchedLine[],
  context: ReadContext,
): Refusal | undefined {
  const first = unmatchedLines.find(({ pegNames }) => pegNames.length > 0);
  const unknown = unmatchedLines.flatMap(({ pegNames }) => pegNames);
  const isFirstAbove = first && first.line < (list?.first.line ?? 0);
  const known = list?.nameMap.names ?? [];
  const names = [...new Set(isFirstAbove ? [...unknown, ...known] : [...known, ...unknown])];
  return first && names.length === context.pegs
    ? askForNames(names, first.line, context)
    : undefined;
}

function noMatch({ patterns }: ReadContext): Refusal {
  const detail = `From line 1, no text matches the pattern ${patterns.map(quote).join(' or ')}.`;
  return { line: 1, detail, movesBefore: 0, option: 'pattern' };
}

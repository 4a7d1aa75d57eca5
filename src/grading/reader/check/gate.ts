// Decides whether a failing list was read with certainty. A misread list is almost never a legal
// solution, so a pass needs no such check. A failure is reported only for the readings listed here,
// and any other text is refused.
import { towerPeg } from '../../../puzzle/position.js';
import type { ReadContext } from '../context.js';
import type { List, SkippedEntry } from '../find/list.js';
import { refusalAt, type Refusal } from '../refusal.js';
import type { Entry } from '../lex/record.js';
import { otherDiskNames } from './other-disk-names.js';
import { otherPegNames } from './other-peg-names.js';
import type { Reading } from './reading.js';
import { hasKnownRoles } from './roles.js';
import { unreadLines } from './unread-lines.js';

const UNKNOWN_ROLES =
  'it is not clear which of these values are the disk, its old peg and its new one.';
const POSSIBLE_TITLE = 'this may be a title or the first move.';
const POSSIBLE_MOVE = 'this may be a move, and the verdict depends on it.';
const PART_OF_EARLIER = 'this may replace the list above it, or belong to it.';
const PROSE = 'this stands among the moves, and may add one or take one back.';

/** Returns undefined if the reading of a failing list is certain, and otherwise why it is not. */
export function doubtAbout(
  list: List,
  { selector, entries }: Reading,
  context: ReadContext,
): Refusal | undefined {
  // The matches of a pattern are moves because the caller says so.
  if (context.patterns.length > 0) return doubtAboutNames(list, context);

  // Every other reading needs a known role for each value, and no move that it has left out.
  if (!hasKnownRoles(list)) return refusalAt(list.first, UNKNOWN_ROLES, 0, 'pattern');
  const leftOut = doubtAt(list.moveWithin ?? list.moveBelow, POSSIBLE_MOVE);

  // A named list or a marked final answer replaces whatever stands above it.
  const isFinal = list.isNamed || selector.isMarked;
  const unclearExtent = isFinal ? undefined : doubtAboutExtent(list, entries, context);
  return (
    unclearExtent ??
    leftOut ??
    doubtAboutEarlier(list, selector.earlier, context) ??
    doubtAboutNames(list, context)
  );
}

function doubtAboutNames(list: List, context: ReadContext): Refusal | undefined {
  return otherPegNames(list, context) ?? otherDiskNames(list, context);
}

/**
 * A list that is neither named nor marked as final must be the only moves in its text, with no
 * prose between them.
 */
function doubtAboutExtent(list: List, entries: Entry[], context: ReadContext): Refusal | undefined {
  const isOtherText = (entry: Entry): boolean =>
    !list.has(entry) && !list.layout?.recurringShapes.has(entry.record.shape);
  return (
    doubtAt(list.moveAbove, POSSIBLE_MOVE) ??
    doubtAboutTitle(list) ??
    doubtAt(list.proseWithin, PROSE) ??
    unreadLines(entries.filter(isOtherText), context)
  );
}

/**
 * Refuses a list that may belong to the one above it: it completes that list, or it is a single
 * move that sums up a solution.
 */
function doubtAboutEarlier(
  list: List,
  earlier: List | undefined,
  { start, puzzle }: ReadContext,
): Refusal | undefined {
  if (!earlier) return undefined;
  const board = start.copy();
  const areOneSolution =
    [...earlier.played.moves, ...list.played.moves].every((move) => board.play(move)) &&
    board.isAt(puzzle.to);
  const [move] = list.played.moves;
  const isStartToGoal = move?.from === towerPeg(puzzle.from) && move?.to === towerPeg(puzzle.to);
  const maySumUp =
    earlier.played.passes && list.played.length === 1 && isStartToGoal && !list.isNamed;
  return areOneSolution || maySumUp
    ? refusalAt(list.first, PART_OF_EARLIER, 0, 'pattern')
    : undefined;
}

/**
 * In `Disks? A -> C`, the end of the line may be the first move or part of a title. Refuses the
 * list if more of it is legal without that move.
 */
function doubtAboutTitle({ possibleTitle, nameMap, firstMoves }: List): Refusal | undefined {
  if (!possibleTitle || nameMap.legalRun(firstMoves.slice(1)) <= nameMap.legalRun(firstMoves)) {
    return undefined;
  }
  return refusalAt(possibleTitle, POSSIBLE_TITLE, 0, 'pattern');
}

function doubtAt(text: SkippedEntry | undefined, reason: string): Refusal | undefined {
  return text && refusalAt(text.entry, reason, text.movesBefore, 'pattern');
}

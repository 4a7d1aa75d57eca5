// Decides whether a text certainly has no moves. That holds only if nothing in it could be a move,
// a position or a drawing.
import type { ReadContext } from '../context.js';
import { couldBeMove } from '../find/possible-move.js';
import type { Entry, TextRecord } from '../lex/record.js';
import { refusalAt, type Refusal } from '../refusal.js';
import { WORD_OR_NUMBER } from './similar-lines.js';
import { NO_WHOLE_MOVE, unreadLines } from './unread-lines.js';

const BOARD =
  'this may be part of a drawn board, which no option reads. Print each move too, like this: Move disk 1 from A to C.';

/** A banner has a line of marks above it and one below. More than that may be a drawing. */
const MAX_BANNER_ROWS = 2;

const POLES = /\|.*\||\S\|\S/;

/** @param entries The last entries of the text. Unless the text is long, these are all of them. */
export function doubtAboutNoMoves(
  entries: Entry[],
  firstPossibleMove: Entry | undefined,
  context: ReadContext,
): Refusal | undefined {
  const unread = unreadLines(entries, context);
  if (unread) return unread;
  const suspect =
    firstPossibleMove ??
    entries.find(
      ({ record, brackets }) => brackets ?? (couldBeMove(record, context) || isData(record)),
    );
  if (suspect) return refusalAt(suspect, NO_WHOLE_MOVE, 0, 'pattern');

  const rows = entries.filter(({ record }) => isRowOfBoard(record));
  const board =
    rows.length > MAX_BANNER_ROWS ? rows[0] : rows.find(({ record }) => showsDisks(record));
  return board && refusalAt(board, BOARD);
}

/**
 * Whether the record looks like data: a list such as `[12, 13, 23]`, or a line that repeats a few
 * words.
 */
function isData({ text, position }: TextRecord): boolean {
  if (position !== undefined) return false;
  const values = text.replace(/\d+/g, '0').match(WORD_OR_NUMBER) ?? [];
  const repeatsItself = values.length > 5 && 2 * new Set(values).size < values.length;
  return repeatsItself || /^\s*[[{](?!\s*[\]}])/.test(text);
}

function isRowOfBoard(record: TextRecord): boolean {
  return showsDisks(record) || !/\p{L}{2}/u.test(record.text);
}

/** Whether the record may show disks, as `[2, 1] [] []`, `A: 2 1`, `0 3` and `=|=` do. */
function showsDisks({ position, stack, notation, text }: TextRecord): boolean {
  const isStack = stack !== undefined && stack.disks.length > 0;
  return position !== undefined || isStack || !!notation || POLES.test(text.slice(0, 200));
}

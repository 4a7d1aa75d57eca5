// Whether a record could be a move in any wording, whatever list it stands near.
import { pegIndex, type Peg } from '../../../puzzle/peg.js';
import type { ReadContext } from '../context.js';
import type { Token, TextRecord } from '../lex/record.js';

export function couldBeMove(record: TextRecord, context: ReadContext): boolean {
  const { tokens, words, notation, isBroken, position, stack, text } = record;
  if (isBroken) return true;
  // A board, or one row of a board, is not a move: `A: 2 1`, `| 2 1`.
  const isBareNumbers =
    words.length === 0 && record.form === 'line' && tokens.every(({ kind }) => kind === 'number');
  if (isBareNumbers || (!notation && (position !== undefined || stack))) return false;
  if (notation) return true;

  const pegs = tokens.filter((token) => couldBePeg(token, context));
  const hasDirection = pegs.some(({ label }) => label === 'from' || label === 'to');
  // Words that the lexer does not know may be pegs too: `red -> blue`
  return pegs.length > 1 || hasDirection || /\p{L} ?(?:-+>|→) ?\p{L}/u.test(text);
}

function couldBePeg({ kind, value, label }: Token, { pegs, pegNames }: ReadContext): boolean {
  if (label === 'count' || label === 'step') return false;
  if (kind === 'number') return Number(value) <= pegs;
  const isOtherLetter = kind === 'letter' && pegIndex(value as Peg) >= pegs;
  return !isOtherLetter || label !== '' || pegNames.includes(value.toLowerCase());
}

/** `Moving 3 disks from A to C` or `Moves from A to C: 7` is about the whole puzzle, and so is no move. */
export function isTitleOrTotal(
  { words, tokens, text }: TextRecord,
  { puzzle }: ReadContext,
): boolean {
  const countsAllDisks = tokens.some(
    ({ label, value }) => label === 'count' && Number(value) === puzzle.disks,
  );
  const total = Number(/: ?(\d{1,20})\W{0,9}$/.exec(text)?.[1]);
  return words.includes('tower') || (countsAllDisks && puzzle.disks > 1) || total > puzzle.disks;
}

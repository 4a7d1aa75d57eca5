// Whether each value in a list's moves has a known role: a peg, the disk, or the number of the move.
import type { Attempt } from '../../../puzzle/board.js';
import type { List } from '../find/list.js';
import type { Statement } from '../learn/statements.js';
import type { Blank, Label } from '../lex/record.js';

export function hasKnownRoles({ layout, sheet }: List): boolean {
  // A list of positions has no columns to confuse.
  if (!layout) return true;
  const { main } = layout;
  if (hasUnusedValue(main) || mayConfuseDiskAndPeg(main)) return false;
  if (areRolesStated(main, sheet.moves[0])) return true;
  // The roles are known only from the order of the values. That is accepted if the first move is
  // legal and all moves share one wording.
  return sheet.legalMoves > 0 && !layout.mixesWordings;
}

/**
 * Whether a move has a value with no role, as in `rod 1 -> 4 3 2`. A value that never changes while
 * others do is part of the wording, like the `a` in `de 1 a 3`.
 */
function hasUnusedValue({ sample, columns, entries }: Statement): boolean {
  const used = [columns.from, columns.to, columns.disk, columns.step];
  const varies = (at: number): boolean =>
    entries.some(({ record }) => record.blanks[at]?.value !== sample.blanks[at]?.value);
  const anyVaries = sample.blanks.some((_, at) => varies(at));
  const hasRole = ({ label }: Blank, at: number): boolean => used.includes(at) || label === 'via';
  return sample.blanks.some((blank, at) => !hasRole(blank, at) && (varies(at) || !anyVaries));
}

/** `Shift disk 1 to 3` may name a disk and a peg, or two pegs. */
function mayConfuseDiskAndPeg({ sample, columns }: Statement): boolean {
  const to = sample.blanks[columns.to];
  return (
    columns.from === undefined && to?.kind === 'number' && !to.isPeg && sample.form !== 'fields'
  );
}

/**
 * Whether keywords or a standard notation give the roles, as in `from A to C`, `AC` and `[1, 0,
 * 2]`.
 */
function areRolesStated({ sample, columns }: Statement, firstMove: Attempt | undefined): boolean {
  const { blanks, words, isKnown, form, text } = sample;
  const hasLabel = (wanted: Label): boolean => blanks.some(({ label }) => label === wanted);
  if (hasLabel('from') && hasLabel('to')) return columns.disk === undefined || hasLabel('disk');
  const mayBeAssignment = form === 'line' && /^\W*\w+ ?[<:]?= ?\w+\W*$/.test(text); // C <= A
  if (!isKnown || columns.from === undefined || mayBeAssignment) return false;
  if (blanks.some(({ kind }) => kind !== 'number')) return true;
  // Numbers may be a disk and a peg, as in `move 1 to 3`, or each disk's peg, as in `(0, 0, 0)`.
  return words.length === 0 && form !== 'line' && firstMove?.from !== firstMove?.to;
}

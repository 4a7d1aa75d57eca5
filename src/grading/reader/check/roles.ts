// Whether each value in a list's moves has a known role: a peg, the disk, or the number of the move.
import type { Attempt } from '../../../puzzle/board.js';
import type { List } from '../find/list.js';
import type { ShapeGroup } from '../learn/shape-groups.js';
import type { Token, Label } from '../lex/record.js';

export function hasKnownRoles({ layout, played }: List): boolean {
  // A list of positions has no columns to confuse.
  if (!layout) return true;
  const { main } = layout;
  if (hasUnusedValue(main) || mayConfuseDiskAndPeg(main)) return false;
  if (areRolesStated(main, played.moves[0])) return true;
  // The roles are known only from the order of the values. That is accepted if the first move is
  // legal and all moves share one wording.
  return played.legalMoves > 0 && !layout.mixesWordings;
}

/**
 * Whether a move has a value with no role, as in `rod 1 -> 4 3 2`. A value that never changes while
 * others do is part of the wording, like the `a` in `de 1 a 3`.
 */
function hasUnusedValue({ sample, columns, entries }: ShapeGroup): boolean {
  const used = [columns.from, columns.to, columns.disk, columns.step];
  const varies = (at: number): boolean =>
    entries.some(({ record }) => record.tokens[at]?.value !== sample.tokens[at]?.value);
  const anyVaries = sample.tokens.some((_, at) => varies(at));
  const hasRole = ({ label }: Token, at: number): boolean => used.includes(at) || label === 'via';
  return sample.tokens.some((token, at) => !hasRole(token, at) && (varies(at) || !anyVaries));
}

/** `Shift disk 1 to 3` may name a disk and a peg, or two pegs. */
function mayConfuseDiskAndPeg({ sample, columns }: ShapeGroup): boolean {
  const to = sample.tokens[columns.to];
  return (
    columns.from === undefined && to?.kind === 'number' && !to.isPeg && sample.form !== 'fields'
  );
}

/**
 * Whether keywords or a standard notation give the roles, as in `from A to C`, `AC` and
 * `[1, 0, 2]`.
 */
function areRolesStated({ sample, columns }: ShapeGroup, firstMove: Attempt | undefined): boolean {
  const { tokens, words, isKnown, form, text } = sample;
  const hasLabel = (wanted: Label): boolean => tokens.some(({ label }) => label === wanted);
  if (hasLabel('from') && hasLabel('to')) return columns.disk === undefined || hasLabel('disk');
  const mayBeAssignment = form === 'line' && /^\W*\w+ ?[<:]?= ?\w+\W*$/.test(text); // C <= A
  if (!isKnown || columns.from === undefined || mayBeAssignment) return false;
  if (tokens.some(({ kind }) => kind !== 'number')) return true;
  // Numbers may be a disk and a peg, as in `move 1 to 3`, or each disk's peg, as in `(0, 0, 0)`.
  return words.length === 0 && form !== 'line' && firstMove?.from !== firstMove?.to;
}

// Whether each value in a list's moves has a known role: a peg, the disk, or the number of the move.
import type { List } from '../find/list.js';
import type { Statement } from '../learn/statements.js';
import type { Label } from '../lex/record.js';

export function hasKnownRoles({ layout, sheet }: List): boolean {
  // A position has no roles to confuse.
  if (!layout) return true;
  const { main } = layout;
  if (hasUnusedValue(main) || mayConfuseDiskAndPeg(main)) return false;
  // Where only their order gives the values their roles, a legal first move confirms it.
  return areRolesStated(main) || sheet.legalMoves > 0;
}

/** `rod 1 -> 4 3 2`. A value that stays the same while others vary is wording, as in `de 1 a 3`. */
function hasUnusedValue({ sample, columns, entries }: Statement): boolean {
  const used = [columns.from, columns.to, columns.disk, columns.step];
  const varies = (at: number): boolean =>
    entries.some(({ record }) => record.blanks[at]?.value !== sample.blanks[at]?.value);
  const anyVaries = sample.blanks.some((_, at) => varies(at));
  return sample.blanks.some(
    ({ label }, at) => !used.includes(at) && label !== 'via' && (varies(at) || !anyVaries),
  );
}

/** `Shift disk 1 to 3` may name a disk and a peg, or two pegs. */
function mayConfuseDiskAndPeg({ sample, columns }: Statement): boolean {
  const to = sample.blanks[columns.to];
  return (
    columns.from === undefined && to?.kind === 'number' && !to.isPeg && sample.form !== 'fields'
  );
}

/** Words or a fixed notation state them, as in `from A to C`, `AC` and `[1, 0, 2]`, but not in `0 3`. */
function areRolesStated({ sample, columns }: Statement): boolean {
  const { blanks, words, isKnown, form } = sample;
  const hasLabel = (wanted: Label): boolean => blanks.some(({ label }) => label === wanted);
  const isDiskStated = columns.disk === undefined || hasLabel('disk');
  if (hasLabel('from') && hasLabel('to')) return isDiskStated;
  const isBareNumbers =
    form === 'line' && words.length === 0 && blanks.every(({ kind }) => kind === 'number');
  return isKnown && !isBareNumbers;
}

// Some programs call their pegs A, B and H. Such a list has no fault, and needs `pegNames`.
import type { ReadContext } from '../context.js';
import type { List } from '../find/list.js';
import type { Written } from '../learn/layout.js';
import { askForNames } from '../peg-names.js';
import type { Refusal } from '../refusal.js';

export function otherPegNames(
  { sheet, legend, opening, first }: List,
  context: ReadContext,
): Refusal | undefined {
  const { names, naming } = legend;
  const { pegs } = context.start.rules;
  if (!sheet.hasFault || first.record.form === 'fields' || names.length < pegs.length)
    return undefined;

  const leavesUnknownPeg = ({ from }: Written): boolean =>
    typeof from === 'string' && !pegs.some((peg) => peg === naming?.pegOf(from));
  // A list that uses all the pegs and one more is illegal, unless even its start is on none of them.
  const evidence = names.length === pegs.length ? opening : opening.slice(0, 1);
  return evidence.some(leavesUnknownPeg) ? askForNames(names, first.line, context) : undefined;
}

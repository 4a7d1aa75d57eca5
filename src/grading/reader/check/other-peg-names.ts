// Detects a list that uses other letters for its pegs, such as A, B and H. It is refused, with a
// request for `pegNames`.
import type { ReadContext } from '../context.js';
import type { List } from '../find/list.js';
import type { ParsedMove } from '../learn/layout.js';
import { askForNames } from '../peg-names.js';
import type { Refusal } from '../refusal.js';

export function otherPegNames(
  { played, nameMap, firstMoves, first }: List,
  context: ReadContext,
): Refusal | undefined {
  const { names, naming } = nameMap;
  const { pegs } = context.start.rules;
  if (!played.hasFault || first.record.form === 'fields' || names.length < pegs.length) {
    return undefined;
  }

  const leavesUnknownPeg = ({ from }: ParsedMove): boolean =>
    typeof from === 'string' && !pegs.some((peg) => peg === naming?.pegOf(from));
  // A list that uses all the real pegs and one more is simply illegal, unless its first move leaves
  // an unknown peg.
  const evidence = names.length === pegs.length ? firstMoves : firstMoves.slice(0, 1);
  return evidence.some(leavesUnknownPeg) ? askForNames(names, first.line, context) : undefined;
}

import { pegIndex } from '../../puzzle/peg.js';
import { pegOf } from '../../puzzle/position.js';
import type { ReadContext } from '../reader/context.js';

/**
 * The likeliest names for A, B, C and so on. A peg that the list never names gets an empty one.
 * @param names In the order in which they appear, so the first is the peg that the first move leaves.
 * @param lastTarget The peg that the last move reaches.
 */
export function guessPegOrder(
  names: readonly string[],
  lastTarget: string | undefined,
  { puzzle, pegs }: ReadContext,
): string[] {
  const [start, goal] = [pegIndex(pegOf(puzzle.from, 1)), pegIndex(pegOf(puzzle.to, 1))];
  // Names such as `Torre1` or `P` have an order of their own. It counts even if the list then fails.
  const sorted = names.toSorted();
  const haveOwnOrder = names.every((name) => /^[a-z]$|\d$/i.test(name));
  if (haveOwnOrder && names.length === pegs && sorted[start] === names[0]) return sorted;

  const order = Array<string | undefined>(pegs).fill(undefined);
  order[start] = names[0];
  if (lastTarget !== names[0]) order[goal] ??= lastTarget;
  const others = names.filter((name) => !order.includes(name));
  return order.map((name) => name ?? others.shift() ?? '');
}

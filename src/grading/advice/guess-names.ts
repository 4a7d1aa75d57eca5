import { pegIndex } from '../../puzzle/peg.js';
import { pegOf } from '../../puzzle/position.js';
import type { ReadContext } from '../reader/context.js';

/**
 * Guesses which names stand for A, B, C and so on. A peg that the list never names gets an empty
 * name.
 * @param names In order of appearance, so the first is the peg that the first move leaves.
 * @param lastTarget The peg that the last move goes to.
 */
export function guessPegOrder(
  names: readonly string[],
  lastTarget: string | undefined,
  { puzzle, pegs }: ReadContext,
): string[] {
  const start = pegIndex(pegOf(puzzle.from, 1));
  const goal = pegIndex(pegOf(puzzle.to, 1));
  // Names with a natural order, such as P, Q, R, keep that order even if the list then fails.
  const sorted = names.toSorted();
  if (areConsecutive(sorted) && names.length === pegs && sorted[start] === names[0]) return sorted;

  const order = Array<string | undefined>(pegs).fill(undefined);
  order[start] = names[0];
  if (lastTarget !== names[0]) order[goal] ??= lastTarget;
  const others = names.filter((name) => !order.includes(name));
  return order.map((name) => name ?? others.shift() ?? '');
}

/** Whether the names count up, as `Torre1, Torre2, Torre3` or `P, Q, R` do. */
function areConsecutive(sorted: string[]): boolean {
  const codes = sorted.map((name) => /^[a-z]$|\d$/i.exec(name)?.[0].charCodeAt(0) ?? NaN);
  return codes.every((code, at) => code === (codes[0] as number) + at);
}

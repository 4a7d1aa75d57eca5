import type { VNode } from 'preact';
import { PEGS } from '../../../puzzle/peg.js';
import { allows, type Rules } from '../../../puzzle/rules.js';

const PAIRS = [
  ['A', 'B'],
  ['B', 'C'],
  ['A', 'C'],
] as const;

/** The moves that the rules allow, as a line under each pair of pegs with a head where it may end. */
export function Arrows({ rules }: { rules: Rules }): VNode {
  const allowed = PEGS.flatMap((from) =>
    PEGS.filter((to) => to !== from && allows(rules, from, to)).map((to) => `${from} to ${to}`),
  );
  return (
    <div class="arrows" role="img" aria-label={`Allowed moves: ${allowed.join(', ')}`}>
      {PAIRS.map(([left, right]) => {
        const [leftwards, rightwards] = [allows(rules, right, left), allows(rules, left, right)];
        return (
          (leftwards || rightwards) && (
            <div class="arrow" data-pegs={left + right}>
              {leftwards && <i class="left" />}
              {rightwards && <i class="right" />}
            </div>
          )
        );
      })}
    </div>
  );
}

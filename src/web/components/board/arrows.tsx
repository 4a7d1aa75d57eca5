import type { VNode } from 'preact';
import { pegIndex } from '../../../puzzle/peg.js';
import { allows, type Rules } from '../../../puzzle/rules.js';

/**
 * Draws the allowed moves as curved arrows under the pegs. A curve between distant pegs hangs
 * lower, around the others.
 */
export function Arrows({ rules }: { rules: Rules }): VNode {
  const arrows = rules.pegs
    .flatMap((left, index) =>
      rules.pegs.slice(index + 1).map((right) => ({
        start: index,
        span: pegIndex(right) - index,
        leftwards: allows(rules, right, left),
        rightwards: allows(rules, left, right),
      })),
    )
    .filter(({ leftwards, rightwards }) => leftwards || rightwards);
  const spans = [...new Set(arrows.map(({ span }) => span))].sort((one, other) => one - other);
  const allowed = rules.moves.map(([from, to]) => `${from} to ${to}`);
  return (
    <div
      class="arrows"
      style={{ '--ranks': spans.length }}
      role="img"
      aria-label={`Allowed moves: ${allowed.join(', ')}`}
    >
      {arrows.map(({ start, span, leftwards, rightwards }) => (
        <div
          class="arrow"
          style={{ '--start': start, '--span': span, '--rank': spans.indexOf(span) }}
        >
          {leftwards && <i class="left" />}
          {rightwards && <i class="right" />}
        </div>
      ))}
    </div>
  );
}

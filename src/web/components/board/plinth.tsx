import type { VNode } from 'preact';
import type { Position } from '../../../client/index.js';
import { PEGS } from '../../../puzzle/peg.js';
import { toStacks, towerPeg } from '../../../puzzle/position.js';

/** The pegs' letters and the goal, which disks may hide where it is drawn in outline. */
export function Plinth({ goal }: { goal: Position }): VNode {
  const goalPeg = towerPeg(goal);
  const stacks = toStacks(goal, PEGS);
  return (
    <div class={goalPeg ? 'plinth' : 'plinth scattered'}>
      {PEGS.map((peg) => (
        <span key={peg}>
          {peg} {stacks[peg].length > 0 && <GoalTag disks={goalPeg ? [] : stacks[peg]} />}
        </span>
      ))}
    </div>
  );
}

/** Each number is a box of its own, so that an ellipsis never cuts one in two. */
function GoalTag({ disks }: { disks: number[] }): VNode {
  return (
    <span class="tag">
      Goal
      {disks.map((disk) => (
        <>
          {' '}
          <b>{disk}</b>
        </>
      ))}
    </span>
  );
}

import type { VNode } from 'preact';
import type { Peg } from '../../../puzzle/peg.js';
import { toStacks, towerPeg, type Position } from '../../../puzzle/position.js';
import { runsOf } from '../../model/runs.js';

/** The pegs' letters and the goal, which disks may hide where it is drawn in outline. */
export function Plinth({ goal, pegs }: { goal: Position; pegs: readonly Peg[] }): VNode {
  const isScattered = towerPeg(goal) === null;
  const stacks = toStacks(goal, pegs);
  return (
    <div class={isScattered ? 'plinth scattered' : 'plinth'}>
      {pegs.map((peg) => (
        <p key={peg}>
          <b>{peg}</b> {stacks[peg].length > 0 && <span class="tag">Goal</span>}
          {isScattered && (
            <small>
              {runsOf(stacks[peg]).map((run) => (
                <>
                  {' '}
                  <span>{run}</span>
                </>
              ))}
            </small>
          )}
        </p>
      ))}
    </div>
  );
}

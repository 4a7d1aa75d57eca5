import type { VNode } from 'preact';
import type { Peg } from '../../../puzzle/peg.js';
import { toStacks, towerPeg, type Position } from '../../../puzzle/position.js';
import { runsOf } from '../../model/runs.js';

/**
 * The base of the board, with the pegs' letters. It also lists the goal, because disks may hide its
 * outline.
 */
export function Base({ goal, pegs }: { goal: Position; pegs: readonly Peg[] }): VNode {
  const isScattered = towerPeg(goal) === null;
  const stacks = toStacks(goal, pegs);
  return (
    <div class={isScattered ? 'base scattered' : 'base'}>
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

import type { VNode } from 'preact';
import type { Call } from '../../../solver/explanation.js';
import { DiskChip } from '../disk-chip.js';

export function Stack({ stack, disks }: { stack: Call[]; disks: number }): VNode {
  return (
    <>
      <p>
        The stack holds the towers whose largest disk is still to move. Pop the top one and move
        that disk, then push the smaller towers that follow it.
      </p>
      <ol class="rows frames" aria-label="Stack, top first" tabindex={0}>
        {stack.toReversed().map((call, depth) => (
          <li aria-current={depth === 0}>
            <DiskChip disk={call.disks} disks={disks} />{' '}
            <span>
              {call.from} → {call.to} via {call.spare}
            </span>{' '}
            <span class="note">{depth === 0 ? 'top: moves' : 'waits'}</span>
          </li>
        ))}
      </ol>
    </>
  );
}

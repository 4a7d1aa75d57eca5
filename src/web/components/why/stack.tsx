import type { VNode } from 'preact';
import type { Call } from '../../../solver/explanation.js';
import { Row, Rows } from './rows.js';

export function Stack({ stack, disks }: { stack: Call[]; disks: number }): VNode {
  return (
    <>
      <p>
        The stack holds the towers whose largest disk is still to move. Pop the top one and move
        that disk, then push the smaller towers that follow it.
      </p>
      <Rows label="Stack, top first">
        {stack.toReversed().map((call, depth) => (
          <Row
            disk={call.disks}
            disks={disks}
            isCurrent={depth === 0}
            note={depth === 0 ? 'top: moves' : 'waits'}
          >
            {call.from} → {call.to} via {call.spare}
          </Row>
        ))}
      </Rows>
    </>
  );
}

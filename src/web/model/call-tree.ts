// The part of the recursion's call tree that lies around the current call.
import type { Call, OpenCall } from '../../solver/explanation.js';

export const TREE_LEVELS = 4;

/** An `open` call waits for a callee; the `current` one makes the move. */
type Status = 'done' | 'open' | 'current' | 'pending';

export interface TreeNode {
  readonly call: Call;
  readonly status: Status;
  readonly children: readonly TreeNode[];
}

/** @param calls The open calls, outermost first. */
export function callTree(calls: readonly OpenCall[]): TreeNode | null {
  const reach = Math.max(TREE_LEVELS, calls.at(-1)?.disks ?? 0);
  const path = calls.filter(({ disks }) => disks <= reach);

  function grow(call: Call, depth: number, status: Status): TreeNode {
    if (call.disks === 1 || depth === TREE_LEVELS - 1) return { call, status, children: [] };
    const { from, to, spare } = call;
    const disks = call.disks - 1;
    const [first, second] = calleeStatuses(status, depth);
    const children = [
      grow({ disks, from, to: spare, spare: to }, depth + 1, first),
      grow({ disks, from: spare, to, spare: from }, depth + 1, second),
    ];
    return { call, status, children };
  }

  function calleeStatuses(status: Status, depth: number): [Status, Status] {
    if (status === 'current') return ['done', 'pending'];
    if (status !== 'open') return [status, status];
    const callee = statusOnPath(depth + 1);
    return path[depth]?.phase === 'clearing' ? [callee, 'pending'] : ['done', callee];
  }

  function statusOnPath(depth: number): Status {
    return depth === path.length - 1 ? 'current' : 'open';
  }

  return path[0] ? grow(path[0], 0, statusOnPath(0)) : null;
}

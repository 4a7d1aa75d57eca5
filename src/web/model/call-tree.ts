// The part of the recursion's call tree that lies around the current call.
import { toCall } from '../../solver/classic/algorithms/algorithm.js';
import type { PlanStep } from '../../solver/classic/plan.js';
import { clearing, restacking, transferLength } from '../../solver/classic/transfer.js';
import type { Call, OpenCall } from '../../solver/explanation.js';

export const TREE_LEVELS = 4;

/**
 * An `open` call is waiting for a callee. A `skipped` one is never made, because the disks are
 * scattered.
 */
type Status = 'done' | 'open' | 'current' | 'pending' | 'skipped';

export interface TreeNode {
  readonly call: Call;
  readonly status: Status;
  readonly children: readonly TreeNode[];
}

/** The statuses of the innermost call's two callees, by its phase. */
const CALLEES_OF_CURRENT: Record<OpenCall['phase'], [Status, Status]> = {
  clearing: ['pending', 'pending'],
  moving: ['done', 'pending'],
  restacking: ['done', 'done'],
};

/**
 * @param calls The open calls, outermost first.
 * @param step The part of the outermost call that the solution makes. By default, all of it.
 */
export function callTree(calls: readonly OpenCall[], step?: PlanStep): TreeNode | null {
  const reach = Math.max(TREE_LEVELS, calls.at(-1)?.disks ?? 0);
  // The base case moves nothing, so it has no node.
  const path = calls.filter(({ disks }) => disks > 0 && disks <= reach);

  function grow(call: Call, depth: number, status: Status): TreeNode {
    if (call.disks === 1 || depth === TREE_LEVELS - 1) return { call, status, children: [] };
    const [first, second] = calleeStatuses(status, depth);
    const [skipsFirst, skipsSecond] = call.disks === step?.disks ? skippedHalves(step) : [];
    const children = [
      grow(toCall(clearing(call)), depth + 1, skipsFirst ? 'skipped' : first),
      grow(toCall(restacking(call)), depth + 1, skipsSecond ? 'skipped' : second),
    ];
    return { call, status, children };
  }

  function calleeStatuses(status: Status, depth: number): [Status, Status] {
    const phase = path[depth]?.phase ?? 'moving';
    if (status === 'current') return CALLEES_OF_CURRENT[phase];
    if (status !== 'open') return [status, status];
    const callee = statusOnPath(depth + 1);
    return phase === 'clearing' ? [callee, 'pending'] : ['done', callee];
  }

  function statusOnPath(depth: number): Status {
    return depth === path.length - 1 ? 'current' : 'open';
  }

  return path[0] ? grow(path[0], 0, statusOnPath(0)) : null;
}

/** Whether a plan's step leaves out the moves before its transfer's middle move, and those after it. */
export function skippedHalves({ disks, start, length }: PlanStep): [boolean, boolean] {
  return [start > 0n, start + length < transferLength(disks)];
}

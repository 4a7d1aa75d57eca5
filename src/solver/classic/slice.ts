// Random access into a plan, in O(n) whatever the offset.
import { atMost } from '../../puzzle/count.js';
import type { Position } from '../../puzzle/position.js';
import type { Plan, PlanStep } from './plan.js';
import { transferPosition } from './transfer.js';

/** Consecutive moves within one transfer. */
export interface Slice {
  readonly transfer: PlanStep;
  /** Counts from the start of the transfer, not of the plan. */
  readonly offset: bigint;
  readonly count: number;
}

/** The slices that hold `count` moves from `offset` on, or as many as there are. */
export function slicesOf(plan: Plan, offset: bigint, count: number): Slice[] {
  const slices: Slice[] = [];
  let skip = offset;
  let wanted = count;
  for (const step of plan.steps) {
    if (wanted === 0) break;
    if (skip >= step.length) {
      skip -= step.length;
      continue;
    }
    const taken = atMost(wanted, step.length - skip);
    slices.push({ transfer: step, offset: step.start + skip, count: taken });
    wanted -= taken;
    skip = 0n;
  }
  return slices;
}

export function positionAt(plan: Plan, offset: bigint): Position {
  const [slice] = slicesOf(plan, offset, 1);
  if (!slice) return plan.goal;
  const { transfer } = slice;
  const resting = transfer.largerDisks.slice(0, plan.goal.length - transfer.disks);
  return resting + transferPosition(transfer, slice.offset);
}

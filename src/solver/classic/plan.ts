// A shortest solution as O(n) steps. Each step is a part of a transfer, which is the standard
// solution for one tower.
import { thirdPeg, type Peg } from '../../puzzle/peg.js';
import { largestMisplaced, pegOf, type Position } from '../../puzzle/position.js';
import { powerOfTwo, transferLength, type Transfer } from './transfer.js';

export interface PlanStep extends Transfer {
  /** The offset in the transfer at which this step begins. */
  readonly start: bigint;
  readonly length: bigint;
  /** A position that gives the pegs of the larger disks, which do not move during this step. */
  readonly largerDisks: Position;
}

export interface Plan {
  readonly goal: Position;
  readonly steps: readonly PlanStep[];
  readonly length: bigint;
}

/**
 * The shortest plan. On a tie, it is the one in which the largest misplaced disk moves only once.
 */
export function shortestPlan(start: Position, goal: Position): Plan {
  const disk = largestMisplaced(start, goal);
  if (disk === 0) return toPlan(goal, []);
  if (towerHeight(goal) >= disk) return toPlan(goal, gather(start, disk, pegOf(goal, disk)));

  const from = pegOf(start, disk);
  const to = pegOf(goal, disk);
  const spare = thirdPeg(from, to);
  const once = toPlan(goal, [
    ...gather(start, disk - 1, spare),
    middleOf({ disks: disk, from, to }, start),
    ...scatter(goal, disk - 1, spare),
  ]);
  const twice = toPlan(goal, [
    ...gather(start, disk - 1, to),
    middleOf({ disks: disk, from, to: spare }, start),
    wholeOf({ disks: disk - 1, from: to, to: from }, start.slice(0, -disk) + spare),
    middleOf({ disks: disk, from: spare, to }, start),
    ...scatter(goal, disk - 1, from),
  ]);
  return once.length <= twice.length ? once : twice;
}

/** Collects the smallest `disks` of a position into a tower on `peg`. */
function gather(position: Position, disks: number, peg: Peg): PlanStep[] {
  const stacked = towerHeight(position);
  const steps: PlanStep[] = [];
  let to = peg;
  for (let disk = disks; disk >= 1; disk--) {
    const from = pegOf(position, disk);
    if (from === to) continue;
    const transfer = { disks: disk, from, to };
    if (disk <= stacked) {
      steps.push(wholeOf(transfer, position));
      break;
    }
    // The disk moves and the smaller ones follow it. That is the second half of a transfer.
    steps.push(planStep(transfer, transferLength(disk - 1), powerOfTwo(disk - 1), position));
    to = thirdPeg(from, to);
  }
  return steps.reverse();
}

/** Spreads a tower on `peg` out into a position: gathering, played backwards. */
function scatter(position: Position, disks: number, peg: Peg): PlanStep[] {
  return gather(position, disks, peg)
    .reverse()
    .map((step) =>
      planStep({ disks: step.disks, from: step.to, to: step.from }, 0n, step.length, position),
    );
}

/** How many of the smallest disks share a peg. */
function towerHeight(position: Position): number {
  const peg = pegOf(position, 1);
  let height = 1;
  while (height < position.length && pegOf(position, height + 1) === peg) height++;
  return height;
}

function wholeOf(transfer: Transfer, largerDisks: Position): PlanStep {
  return planStep(transfer, 0n, transferLength(transfer.disks), largerDisks);
}

function middleOf(transfer: Transfer, largerDisks: Position): PlanStep {
  return planStep(transfer, transferLength(transfer.disks - 1), 1n, largerDisks);
}

function planStep(
  transfer: Transfer,
  start: bigint,
  length: bigint,
  largerDisks: Position,
): PlanStep {
  return {
    disks: transfer.disks,
    from: transfer.from,
    to: transfer.to,
    start,
    length,
    largerDisks,
  };
}

function toPlan(goal: Position, steps: PlanStep[]): Plan {
  return { goal, steps, length: steps.reduce((sum, step) => sum + step.length, 0n) };
}

// Frame–Stewart: park the smallest disks using every peg, carry the rest with one peg fewer, and
// bring the parked ones back on top.
import { moveOf, type Move } from '../../puzzle/move.js';
import type { Peg } from '../../puzzle/peg.js';
import type { Position } from '../../puzzle/position.js';
import { openCalls, treePath, type CallNode, type Frame } from '../call-tree.js';
import type { Explanation, ParkingCall } from '../explanation.js';
import type { Path } from '../family.js';
import { bestSplit } from './splits.js';

const PHASE_BY_PART = ['parking', 'carrying', 'restacking'] as const;

/**
 * One call of the algorithm. Its parts are built on demand and not cached, because there are too
 * many distinct calls.
 */
export class FrameStewartCall implements CallNode {
  readonly length: bigint;
  readonly parked: number;

  /** @param free The other pegs that hold no smaller disk, in order. */
  constructor(
    readonly smallest: number,
    readonly largest: number,
    readonly from: Peg,
    readonly to: Peg,
    readonly free: readonly Peg[],
  ) {
    ({ length: this.length, parked: this.parked } = bestSplit(largest - smallest + 1, free.length));
  }

  get key(): string {
    return `${this.smallest}-${this.largest}${this.from}${this.to}${this.free.join('')}`;
  }

  get parts(): (this | Move)[] {
    const { smallest, largest, from, to } = this;
    if (smallest === largest) return [moveOf(largest, from, to)];
    const [parking, ...others] = this.free as [Peg, ...Peg[]];
    const lastParked = smallest + this.parked - 1;
    return [
      new FrameStewartCall(smallest, lastParked, from, parking, [...others, to].sort()),
      new FrameStewartCall(lastParked + 1, largest, from, to, others),
      new FrameStewartCall(smallest, lastParked, parking, to, [...others, from].sort()),
    ] as this[];
  }
}

/** The solution that makes these calls in order, from `start`. */
export function frameStewart(start: Position, calls: readonly FrameStewartCall[]): Path {
  return {
    algorithm: 'frame-stewart',
    ...treePath(start, calls),
    explain(offset: bigint): Explanation | null {
      const open = openCalls(calls, offset);
      return open.length > 0 ? { algorithm: 'frame-stewart', calls: open.map(describe) } : null;
    },
  };
}

function describe({ call, index }: Frame<FrameStewartCall>): ParkingCall {
  const { smallest, largest, from, to, parked } = call;
  const disks = largest - smallest + 1;
  const phase = disks === 1 ? 'moving' : (PHASE_BY_PART[index] as ParkingCall['phase']);
  return { disks, smallest, largest, from, to, free: [...call.free], parked, phase };
}

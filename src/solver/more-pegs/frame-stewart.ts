// Frame–Stewart: park the smallest disks using every peg, carry the rest with one peg fewer, and
// bring the parked ones back on top.
import { moveOf, type Move } from '../../puzzle/move.js';
import type { Peg } from '../../puzzle/peg.js';
import { pegOf, tower, type Position } from '../../puzzle/position.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { openCalls, treePath, type CallNode, type Frame } from '../call-tree.js';
import type { Explanation, ParkingCall } from '../explanation.js';
import type { Path } from '../family.js';
import { bestSplit } from './splits.js';

const PHASE_BY_PART = ['parking', 'carrying', 'restacking'] as const;

/** Its parts are made when asked for, and not kept: there are too many different calls to share. */
class FrameStewartCall implements CallNode {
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

/** Both ends of the puzzle must be towers. There is one call, or none if they are the same. */
function outermostCalls(pegs: readonly Peg[], puzzle: Puzzle): FrameStewartCall[] {
  const [from, to] = [pegOf(puzzle.from, 1), pegOf(puzzle.to, 1)];
  const free = pegs.filter((peg) => peg !== from && peg !== to);
  return from === to ? [] : [new FrameStewartCall(1, puzzle.disks, from, to, free)];
}

export function frameStewart(pegs: readonly Peg[], puzzle: Puzzle): Path {
  const calls = outermostCalls(pegs, puzzle);
  return {
    algorithm: 'frame-stewart',
    ...treePath(puzzle.from, calls),
    explain(offset: bigint): Explanation | null {
      const open = openCalls(calls, offset);
      return open.length > 0 ? { algorithm: 'frame-stewart', calls: open.map(describe) } : null;
    },
  };
}

/** Where the solution passes through a position, or null if it does not. */
export function offsetIn(pegs: readonly Peg[], puzzle: Puzzle, position: Position): bigint | null {
  const [call] = outermostCalls(pegs, puzzle);
  if (call) return offsetInCall(call, position);
  return position === puzzle.to ? 0n : null;
}

/** Only the call's own disks count. Where the carried ones stand tells which part is under way. */
function offsetInCall(call: FrameStewartCall, position: Position): bigint | null {
  const standsOn = ({ smallest, largest }: FrameStewartCall, peg: Peg): boolean =>
    position.startsWith(tower(peg, largest - smallest + 1), position.length - largest);
  if (standsOn(call, call.from)) return 0n;
  if (standsOn(call, call.to)) return call.length;
  if (call.smallest === call.largest) return null;

  type Parts = [FrameStewartCall, FrameStewartCall, FrameStewartCall];
  const [parking, carrying, restacking] = call.parts as Parts;
  const within = (part: FrameStewartCall, before: bigint): bigint | null => {
    const offset = offsetInCall(part, position);
    return offset === null ? null : before + offset;
  };
  if (standsOn(carrying, call.from)) return within(parking, 0n);
  if (standsOn(carrying, call.to)) return within(restacking, parking.length + carrying.length);
  return standsOn(parking, parking.to) ? within(carrying, parking.length) : null;
}

function describe({ call, index }: Frame<FrameStewartCall>): ParkingCall {
  const { smallest, largest, from, to, parked } = call;
  const disks = largest - smallest + 1;
  const phase = disks === 1 ? 'moving' : (PHASE_BY_PART[index] as ParkingCall['phase']);
  return { disks, smallest, largest, from, to, free: [...call.free], parked, phase };
}

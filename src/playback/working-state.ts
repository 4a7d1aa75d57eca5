// Turns an explanation into text, for the page and the terminal.
import { plural } from '../puzzle/wording.js';
import type {
  Explanation,
  Call,
  Destination,
  OpenCall,
  ParkingCall,
  RatedMove,
} from '../solver/explanation.js';

/** What the disks from `smallest` to `largest` are doing. */
export interface Step {
  readonly smallest: number;
  readonly largest: number;
  readonly route: string;
  readonly note: string;
}

export interface WorkingState {
  /** A sentence or two on how the algorithm works. */
  readonly method: string;
  /** The innermost or best step comes first. The closed form has no steps. */
  readonly steps: readonly Step[];
  /** The index of the step that makes the move, if that is not the first. */
  readonly current?: number;
}

export function workingStateOf(explanation: Explanation): WorkingState {
  switch (explanation.algorithm) {
    case 'closed-form': {
      const { disks, from, to } = explanation.transfer;
      return {
        method: `Count the moves of ${plural(disks, 'disk')} from ${from} to ${to} in binary. The rightmost 1 names the disk.`,
        steps: [],
      };
    }
    case 'recursive':
      return {
        method: explanation.calls.some(isRestricted)
          ? "A call's largest disk goes directly or by way of the third peg: whichever is allowed, and shorter. The smaller disks step aside for each of its moves."
          : 'A call moves the smaller disks aside, moves its own, and puts them back.',
        steps: explanation.calls.toReversed().map(openCallStep),
      };
    case 'iterative':
      return {
        method:
          'The stack holds the towers whose largest disk is still to move. Pop one and move that disk, then push the smaller towers that follow it.',
        steps: explanation.stack
          .toReversed()
          .map((call, depth) => callStep(call, depth === 0 ? 'top: moves' : 'waits')),
      };
    case 'propagation':
      return propagationState(explanation.disks.toReversed());
    case 'frame-stewart':
      return {
        method:
          'A call parks its smallest disks on a free peg, carries the rest with one peg fewer, and brings the parked ones back on top.',
        steps: explanation.calls.toReversed().map(parkingStep),
      };
    case 'search':
      return {
        method: `This move starts ${plural(explanation.distance, 'move')} from the goal. It is the first legal move that the search found to come closer.`,
        steps: explanation.moves
          .toSorted((one, other) => (one.distance ?? Infinity) - (other.distance ?? Infinity))
          .map(searchStep),
      };
  }
}

export function isRestricted(call: OpenCall): boolean {
  return 'detour' in call;
}

export function span(smallest: number, largest: number): string {
  return smallest === largest ? String(largest) : `${smallest}–${largest}`;
}

function callStep({ disks, from, to, spare }: Call, note: string): Step {
  return { smallest: 1, largest: disks, route: `${from} → ${to} via ${spare}`, note };
}

function openCallStep(call: OpenCall): Step {
  const { disks, from, to, spare, phase, detour } = call;
  const smaller = plural(disks - 1, 'disk');
  const notes = {
    clearing: isRestricted(call) ? `${smaller} aside` : `${smaller} aside, to ${spare}`,
    moving: `moves disk ${disks}`,
    restacking: `${smaller} back, to ${to}`,
  };
  const step = callStep(call, notes[phase]);
  const stops = detour ? [from, spare, to] : [from, to];
  return isRestricted(call) ? { ...step, route: stops.join(' → ') } : step;
}

function propagationState(disks: Destination[]): WorkingState {
  const current = disks.findIndex(({ peg, destination }) => peg !== destination);
  const steps = disks.map(({ disk, peg, destination }, index) => {
    const own = { smallest: disk, largest: disk };
    if (peg === destination) {
      return { ...own, route: `on ${peg}`, note: index < current ? 'out of the way' : 'in place' };
    }
    const note = index === current ? 'free: moves' : 'blocked';
    return { ...own, route: `${peg} → ${destination}`, note };
  });
  const method =
    'The largest disk is bound for the goal. A blocked disk sends the smaller ones to the third peg, and the first that is free moves.';
  return { method, steps, current };
}

function parkingStep({ smallest, largest, from, to, free, parked, phase }: ParkingCall): Step {
  const few = span(smallest, smallest + parked - 1);
  const notes = {
    parking: `parks ${few} on ${free[0]}`,
    carrying: `carries ${span(smallest + parked, largest)}`,
    restacking: `brings back ${few}`,
    moving: `moves disk ${largest}`,
  };
  const via = phase === 'moving' ? '' : ` via ${free.join('')}`;
  return { smallest, largest, route: `${from} → ${to}${via}`, note: notes[phase] };
}

function searchStep({ disk, from, to, distance }: RatedMove): Step {
  const note = distance === null ? 'comes no closer' : `leaves ${distance}`;
  return { smallest: disk, largest: disk, route: `${from} → ${to}`, note };
}

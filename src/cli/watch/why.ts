// The algorithm's working state, as text.
import type { Player } from '../../playback/player.js';
import { formatCount, plural } from '../../puzzle/wording.js';
import type {
  AnyExplanation,
  Call,
  OpenCall,
  ParkingCall,
  PricedMove,
} from '../../solver/explanation.js';
import type { Screen } from './terminal.js';
import { arrow, cut, wrap } from './text.js';

interface WorkingState {
  /** How the algorithm goes about it. Left out when the room is tight. */
  readonly method: string;
  /** They lead to the last, which makes the move. */
  readonly steps: string[];
}

const LEAST_ROWS = 3;
const LEAST_STEPS = 3;
const PHASES = { clearing: 'clears the way', moving: 'moves its disk', restacking: 'restacks' };

/** Never larger than the room, and empty when that is too small. */
export function drawWhy(player: Player, { columns, rows }: Omit<Screen, 'hasColor'>): string[] {
  if (!player.explained || rows < LEAST_ROWS) return [];
  const { move, explanation } = player.explained;
  const label = move.number > player.boardOffset ? 'Next' : 'Just made';
  const heading = `${label}: disk ${move.disk}, ${arrow(move)} (move ${formatCount(move.number)})`;

  const { method, steps } = describeState(explanation, columns - 2);
  const prose = wrap(method, columns);
  const head = prose.length + LEAST_STEPS < rows ? [heading, ...prose] : [heading];
  const room = rows - head.length;
  const shown =
    steps.length > room
      ? [`… ${formatCount(steps.length - room + 1)} more`, ...steps.slice(1 - room)]
      : steps;
  const marked = shown.map((step, index) => `${index === shown.length - 1 ? '>' : ' '} ${step}`);
  return [...head, ...marked].map((line) => cut(line, columns));
}

function describeState(explanation: AnyExplanation, columns: number): WorkingState {
  switch (explanation.algorithm) {
    case 'closed-form': {
      const { transfer, counter, disk } = explanation;
      return {
        method: `Count the moves of ${plural(transfer.disks, 'disk')} ${arrow(transfer)} in binary. The rightmost 1 names the disk.`,
        steps: pointAtDigit(counter, disk, columns),
      };
    }
    case 'recursive':
      return {
        method: 'Each call clears the smaller disks away, moves its own, and restacks them.',
        steps: explanation.calls.map(describeOpenCall),
      };
    case 'iterative':
      return {
        method: 'A stack holds the towers whose largest disk is still to move. The last goes next.',
        steps: explanation.stack.map(describeCall),
      };
    case 'propagation': {
      const { disks } = explanation;
      const moving = disks.findLastIndex(({ peg, destination }) => peg !== destination);
      return {
        method: 'A blocked disk sends the smaller ones to the third peg. The first free one moves.',
        steps: disks.slice(0, moving + 1).map(({ disk, peg: from, destination: to }, index) => {
          if (from === to) return `disk ${disk} stays on ${to}`;
          return `disk ${disk} ${arrow({ from, to })}: ${index === moving ? 'free' : 'blocked'}`;
        }),
      };
    }
    case 'frame-stewart':
      return {
        method:
          'Each call parks its smallest disks, carries the rest without that peg, and restacks.',
        steps: explanation.calls.map(describeParkingCall),
      };
    case 'search':
      return {
        method: `The goal is ${plural(explanation.distance, 'move')} away. A search gives what each legal move leaves.`,
        steps: byDistance(explanation.moves),
      };
  }
}

function describeCall(call: Call): string {
  return `${plural(call.disks, 'disk')} ${arrow(call)} via ${call.spare}`;
}

function describeOpenCall(call: OpenCall): string {
  return `${describeCall(call)}${call.detour ? ', in two moves' : ''}: ${PHASES[call.phase]}`;
}

function describeParkingCall(call: ParkingCall): string {
  const { smallest, largest, free, parked, phase } = call;
  if (phase === 'moving') return `disk ${largest} ${arrow(call)}: moves`;
  const doing = {
    parking: `parks ${parked} on ${free[0]}`,
    carrying: `carries ${call.disks - parked}`,
    restacking: `restacks ${parked}`,
  };
  return `disks ${smallest}-${largest} ${arrow(call)} via ${free.join('')}: ${doing[phase]}`;
}

/** A line for each distance, the best last. */
function byDistance(moves: PricedMove[]): string[] {
  const distances = [...new Set(moves.map(({ distance }) => distance))];
  return distances
    .toSorted((a, b) => (b ?? Infinity) - (a ?? Infinity))
    .map((distance) => {
      const alike = moves.filter((move) => move.distance === distance).map(arrow);
      return `${distance === null ? 'out of reach' : `leaves ${distance}`}: ${alike.join(' ')}`;
    });
}

/** A counter too long for the line is cut to the digits around the disk's own. */
function pointAtDigit(counter: string, disk: number, columns: number): string[] {
  const label = ` disk ${disk}`;
  const digit = counter.length - disk;
  const skipped = Math.max(0, digit + 1 + label.length - columns);
  const digits = skipped > 0 ? `…${counter.slice(skipped + 1)}` : counter;
  return [digits, `${' '.repeat(Math.max(0, digit - skipped))}^${label}`];
}

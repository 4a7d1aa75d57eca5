// The explanations that only a variant has.
import type { VNode } from 'preact';
import { plural } from '../../../puzzle/wording.js';
import type { OpenCall, ParkingCall, PricedMove } from '../../../solver/explanation.js';
import { Row, Rows } from './rows.js';

export function Detours({ calls, disks }: { calls: OpenCall[]; disks: number }): VNode {
  function noteOn(call: OpenCall): string {
    if (call.phase === 'moving') return `moves disk ${call.disks}`;
    const smaller = plural(call.disks - 1, 'disk');
    return call.phase === 'clearing' ? `${smaller} aside` : `${smaller} back, to ${call.to}`;
  }

  return (
    <>
      <p>
        A call's largest disk goes directly or by way of the third peg: whichever the rules allow,
        and then whichever is shorter. The smaller disks step aside for each of its moves.
      </p>
      <Rows label="Open calls, innermost first">
        {calls.toReversed().map((call, depth) => (
          <Row disk={call.disks} disks={disks} isCurrent={depth === 0} note={noteOn(call)}>
            {call.from} → {call.detour && `${call.spare} → `}
            {call.to}
          </Row>
        ))}
      </Rows>
    </>
  );
}

export function Parking({ calls, disks }: { calls: ParkingCall[]; disks: number }): VNode {
  function noteOn({ phase, smallest, largest, parked, free }: ParkingCall): string {
    const few = span(smallest, smallest + parked - 1);
    switch (phase) {
      case 'parking':
        return `parks ${few} on ${free[0]}`;
      case 'carrying':
        return `carries ${span(smallest + parked, largest)}`;
      case 'restacking':
        return `brings back ${few}`;
      case 'moving':
        return `moves disk ${largest}`;
    }
  }

  return (
    <>
      <p>
        A call parks its smallest disks on a free peg, carries the rest with one peg fewer, and
        brings the parked ones back on top.
      </p>
      <Rows label="Open calls, innermost first">
        {calls.toReversed().map((call, depth) => (
          <Row
            disk={call.largest}
            label={span(call.smallest, call.largest)}
            disks={disks}
            isCurrent={depth === 0}
            note={noteOn(call)}
          >
            {call.from} → {call.to} {call.disks > 1 && <small>free {call.free.join('')}</small>}
          </Row>
        ))}
      </Rows>
    </>
  );
}

function span(smallest: number, largest: number): string {
  return smallest === largest ? String(largest) : `${smallest}–${largest}`;
}

interface SearchProps {
  distance: number;
  moves: PricedMove[];
  disks: number;
}

export function Search({ distance, moves, disks }: SearchProps): VNode {
  const chosen = moves.find((move) => move.distance !== null && move.distance < distance);
  return (
    <>
      <p>
        A search has measured every position. Before this move the goal is{' '}
        {plural(distance, 'move')} away, and the first legal move that comes closer is made.
      </p>
      <Rows label="Legal moves">
        {moves.map((move) => (
          <Row
            disk={move.disk}
            disks={disks}
            isCurrent={move === chosen}
            note={move.distance === null ? "past the search's reach" : `leaves ${move.distance}`}
          >
            {move.from} → {move.to}
          </Row>
        ))}
      </Rows>
    </>
  );
}

import type { VNode } from 'preact';
import type { Destination } from '../../../solver/explanation.js';
import { Row, Rows } from './rows.js';

export function Destinations({ destinations }: { destinations: Destination[] }): VNode {
  const smallestFirst = destinations.toReversed();
  const moving = smallestFirst.find(({ peg, destination }) => peg !== destination)?.disk ?? 0;

  function noteOn({ disk, peg, destination }: Destination): string {
    if (disk === moving) return 'free: moves';
    if (disk < moving) return 'out of the way';
    return peg === destination ? 'in place' : 'blocked';
  }

  return (
    <>
      <p>
        Read upwards. The largest disk is bound for the goal. A blocked disk sends the smaller ones
        to the third peg, and the first that is free moves.
      </p>
      <Rows label="Destinations, smallest disk first">
        {smallestFirst.map((entry) => (
          <Row
            disk={entry.disk}
            disks={destinations.length}
            isCurrent={entry.disk === moving}
            note={noteOn(entry)}
          >
            {entry.peg === entry.destination
              ? `on ${entry.peg}`
              : `${entry.peg} → ${entry.destination}`}
          </Row>
        ))}
      </Rows>
    </>
  );
}

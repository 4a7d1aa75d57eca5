import type { VNode } from 'preact';
import type { Destination } from '../../../solver/explanation.js';
import { DiskChip } from '../disk-chip.js';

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
      <ol class="rows frames" aria-label="Destinations, smallest disk first" tabindex={0}>
        {smallestFirst.map((entry) => (
          <li aria-current={entry.disk === moving}>
            <DiskChip disk={entry.disk} disks={destinations.length} />{' '}
            <span>
              {entry.peg === entry.destination
                ? `on ${entry.peg}`
                : `${entry.peg} → ${entry.destination}`}
            </span>{' '}
            <span class="note">{noteOn(entry)}</span>
          </li>
        ))}
      </ol>
    </>
  );
}

import type { VNode } from 'preact';
import { formatCount } from '../../puzzle/wording.js';
import type { NumberedMove } from '../../playback/recent.js';
import { DiskChip } from './disk-chip.js';

export function RecentMoves({
  moves,
  disks,
}: {
  moves: readonly NumberedMove[];
  disks: number;
}): VNode {
  return (
    <section class="card recent" aria-labelledby="recent">
      <h2 id="recent">Recent moves</h2>
      {moves.length === 0 && <p class="muted">None yet.</p>}
      <ol class="rows">
        {moves.toReversed().map(({ number, disk, from, to }) => (
          <li>
            <DiskChip disk={disk} disks={disks} />{' '}
            <span>
              {from} → {to}
            </span>{' '}
            <span class="note">{formatCount(number)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

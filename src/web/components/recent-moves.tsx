import type { VNode } from 'preact';
import type { NumberedMove } from '../../playback/recent.js';
import { formatCount } from '../../puzzle/wording.js';
import { DiskChip } from './disk-chip.js';

interface Props {
  moves: readonly NumberedMove[];
  disks: number;
}

export function RecentMoves({ moves, disks }: Props): VNode {
  return (
    <section class="card recent" aria-labelledby="recent">
      <h2 id="recent">Recent moves</h2>
      <ol class="rows">
        {moves.length === 0 && <li class="muted">None to show.</li>}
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

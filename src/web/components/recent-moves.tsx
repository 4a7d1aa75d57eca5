import type { VNode } from 'preact';
import type { NumberedMove } from '../../playback/recent.js';
import { formatCount } from '../../puzzle/wording.js';
import { DiskChip } from './disk-chip.js';

const LONGEST_NUMBER = '999,999,999,999,999,999,999'.length;

interface Props {
  moves: readonly NumberedMove[];
  disks: number;
}

/**
 * Shortens a very long move number to its last digits. The count above the board shows all of them.
 */
function lastDigits(count: string): string {
  return count.length > LONGEST_NUMBER ? `…${count.slice(-LONGEST_NUMBER)}` : count;
}

export function RecentMoves({ moves, disks }: Props): VNode {
  return (
    <section class="card recent" aria-labelledby="recent">
      <h2 id="recent">
        Recent moves <small>newest first</small>
      </h2>
      <ol class="rows">
        {moves.length === 0 && <li class="muted">None to show.</li>}
        {moves.toReversed().map(({ number, disk, from, to }) => (
          <li>
            <DiskChip disk={disk} disks={disks} />{' '}
            <span>
              {from} → {to}
            </span>{' '}
            <span class="note">{lastDigits(formatCount(number))}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

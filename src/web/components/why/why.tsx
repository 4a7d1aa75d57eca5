import type { VNode } from 'preact';
import type { Explanation } from '../../../client/index.js';
import { towerPeg } from '../../../puzzle/position.js';
import { formatCount } from '../../../puzzle/wording.js';
import type { Player } from '../../../playback/player.js';
import { DiskChip } from '../disk-chip.js';
import { CallTree } from './call-tree.js';
import { Counter } from './counter.js';
import { Destinations } from './destinations.js';
import { Stack } from './stack.js';

/** Paused, it explains the move to come. Playing, it explains the move that the board shows. */
export function Why({ player }: { player: Player }): VNode {
  const { explained, puzzle, boardOffset, remaining } = player;
  if (!explained) {
    return (
      <section class="card why" aria-labelledby="why">
        <h2 id="why">Why this move</h2>
        <p class="muted">
          {remaining === 0n
            ? 'Every disk is at its goal, so no move comes next.'
            : 'Waiting for the service…'}
        </p>
      </section>
    );
  }

  const { move, explanation } = explained;
  const mayJoinPartWay = explanation.algorithm !== 'propagation' && !towerPeg(puzzle.from);
  return (
    <section class="card why" aria-labelledby="why">
      <h2 id="why">{heading(move.number, boardOffset)}</h2>
      <p class="explained" aria-live={player.paused ? 'polite' : 'off'}>
        <span>
          Disk <DiskChip disk={move.disk} disks={puzzle.disks} /> from {move.from} to {move.to}
        </span>{' '}
        <span class="note">move {formatCount(move.number)}</span>
      </p>
      <Working explanation={explanation} disks={puzzle.disks} />
      {mayJoinPartWay && (
        <p class="muted">
          A scattered start may join a tower's transfer part-way. The moves before that point count
          as done, though they were never made.
        </p>
      )}
    </section>
  );
}

function heading(number: bigint, boardOffset: bigint): string {
  if (number === boardOffset + 1n) return 'Why this move comes next';
  return number === boardOffset ? 'Why this move was just made' : 'Why this move';
}

function Working({ explanation, disks }: { explanation: Explanation; disks: number }): VNode {
  switch (explanation.algorithm) {
    case 'closed-form':
      return <Counter {...explanation} disks={disks} />;
    case 'recursive':
      return <CallTree calls={explanation.calls} disks={disks} />;
    case 'iterative':
      return <Stack stack={explanation.stack} disks={disks} />;
    case 'propagation':
      return <Destinations destinations={explanation.disks} />;
  }
}

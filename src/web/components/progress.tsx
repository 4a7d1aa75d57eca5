import type { VNode } from 'preact';
import { formatCount } from '../../puzzle/wording.js';
import type { Player } from '../../playback/player.js';
import { formatDuration } from '../../playback/speed.js';

export function Progress({ player }: { player: Player }): VNode {
  const { boardOffset, totalMoves } = player;
  return (
    <div class="progress">
      <p class="count">
        Move <strong>{formatCount(boardOffset)}</strong>{' '}
        {totalMoves !== null && <span>of {formatCount(totalMoves)}</span>}
      </p>
      <p class="time-left">{timeLeft(player)}</p>
    </div>
  );
}

function timeLeft({ remaining, rate, speedometer }: Player): VNode | string {
  if (remaining === null) return 'Connecting…';
  if (remaining === 0n) return <strong class="solved">Solved</strong>;
  const movesPerSecond = speedometer.achieved(rate);
  if (movesPerSecond === null) return 'Time left is measured in play';
  return (
    <>
      <strong>{formatDuration(Number(remaining) / movesPerSecond)}</strong> left at this speed
    </>
  );
}

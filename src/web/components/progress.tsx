import type { VNode } from 'preact';
import { formatDuration } from '../../playback/speed.js';
import { formatCount } from '../../puzzle/wording.js';
import type { Visualizer } from '../model/visualizer.js';

/** A longer count may need lines of its own. */
const SHORT_COUNT = 10n ** 12n;

export function Progress({ visualizer }: { visualizer: Visualizer }): VNode {
  const { boardOffset, totalMoves } = visualizer.playback;
  const isUnproven = visualizer.shown === 'watch' && !visualizer.player.isProvenShortest;
  return (
    <div class={(totalMoves ?? 0n) < SHORT_COUNT ? 'progress' : 'progress long'}>
      <p class="count">
        Move <strong>{formatCount(boardOffset)}</strong>{' '}
        {totalMoves !== null && (
          <span class="total">
            of {formatCount(totalMoves)}
            {isUnproven && ', the best known'}
          </span>
        )}
      </p>
      <p class="time-left">{visualizer.notices.waiting ?? timeLeft(visualizer)}</p>
    </div>
  );
}

function timeLeft({ shown, check, playback, refusal }: Visualizer): VNode | string {
  const { remaining, rate, paused, speedometer, board, puzzle, totalMoves } = playback;
  if (remaining === null) return refusal ? '' : 'Connecting…';
  if (remaining === 0n) {
    const isFlawed = shown === 'check' && check.report?.tone !== 'solved';
    if (board.position === puzzle.to && !isFlawed) return <strong class="solved">Solved</strong>;
    return totalMoves === 0n ? '' : 'The replay ends here';
  }
  const movesPerSecond = speedometer.achieved(rate, paused);
  if (movesPerSecond === null) return 'Time left is measured in play';
  return (
    <>
      <strong>{formatDuration(Number(remaining) / movesPerSecond)}</strong> left at this speed
    </>
  );
}

import type { VNode } from 'preact';
import type { Player } from '../../../playback/player.js';
import { isCountingDown } from '../../model/together.js';
import { Countdown } from './countdown.js';

const DATE_AND_TIME = new Intl.DateTimeFormat('en-US', {
  dateStyle: 'medium',
  timeStyle: 'medium',
});

/** Shows whether this viewer is following a shared run, with a button to rejoin it. */
export function RunStatus({ player }: { player: Player }): VNode | null {
  const { timetable, isFollowingRun, outage } = player;
  if (!timetable) return null;
  return (
    <div class={isFollowingRun && !outage ? 'row status run following' : 'row status run'}>
      {isCountingDown(player) ? (
        <Countdown player={player} />
      ) : (
        <p class="message" role="status">
          {describeRun(player, timetable.startAt)}
        </p>
      )}
      {!isFollowingRun && (
        <button class="primary" onClick={() => player.join()}>
          Back to live
        </button>
      )}
    </div>
  );
}

function describeRun(player: Player, startAt: number): string {
  if (!player.isFollowingRun) return 'You left the live run.';
  if (player.remaining === 0n) return 'The live run has ended.';
  if (player.outage) return 'Not live just now. The run goes on.';
  return `Live ${player.isAwaitingStart ? 'from' : 'since'} ${DATE_AND_TIME.format(startAt)}`;
}

import type { VNode } from 'preact';
import type { Player } from '../../playback/player.js';

const DATE_AND_TIME = new Intl.DateTimeFormat('en-US', {
  dateStyle: 'medium',
  timeStyle: 'medium',
});

/** Whether the board keeps to the run that others watch too, and the way back to it. */
export function RunStatus({ player }: { player: Player }): VNode | null {
  const { timetable, isInStep } = player;
  if (!timetable) return null;
  return (
    <div class={isInStep ? 'row status run in-step' : 'row status run'}>
      <p class="message" role="status">
        {describeRun(player, timetable.startAt)}
      </p>
      {!isInStep && (
        <button class="primary" onClick={() => player.join()}>
          Back to live
        </button>
      )}
    </div>
  );
}

function describeRun({ isInStep, isAwaitingStart, remaining }: Player, startAt: number): string {
  if (!isInStep) return 'You left the live run.';
  if (remaining === 0n) return 'The live run has ended.';
  return `Live ${isAwaitingStart ? 'from' : 'since'} ${DATE_AND_TIME.format(startAt)}`;
}

import type { VNode } from 'preact';
import { formatCount } from '../../puzzle/wording.js';
import type { Player } from '../../playback/player.js';
import { formatRate, SPEEDS, stopOf } from '../../playback/speed.js';
import { offsetAt, tickAt, tickCount } from '../model/timeline.js';
import type { Visualizer } from '../model/visualizer.js';
import { IconButton } from './icon-button.js';

export function Transport({ visualizer }: { visualizer: Visualizer }): VNode {
  const { player } = visualizer;
  return (
    <div class="transport">
      <Timeline player={player} />
      <div class="row buttons">
        <IconButton name="Restart" shortcut="R" onClick={() => player.seek(0n)} />
        <IconButton name="Step back" shortcut="←" onClick={() => player.stepBack()} />
        <IconButton
          name={player.paused ? 'Play' : 'Pause'}
          shortcut="Space"
          class="primary"
          onClick={() => player.toggle()}
        />
        <IconButton name="Step forward" shortcut="→" onClick={() => player.stepForward()} />
      </div>
      <Speed player={player} />
      <form
        class="row jump"
        onSubmit={(event) => {
          event.preventDefault();
          visualizer.jump(new FormData(event.currentTarget).get('move') as string);
        }}
      >
        <input
          name="move"
          aria-label="Jump to move"
          placeholder="Jump to move…"
          inputmode="numeric"
          autocomplete="off"
        />
        <button>Go</button>
      </form>
    </div>
  );
}

function Timeline({ player }: { player: Player }): VNode {
  const totalMoves = player.totalMoves ?? 0n;
  const ticks = tickCount(totalMoves);
  const tick = tickAt(player.offset, totalMoves);
  return (
    <input
      class="timeline"
      type="range"
      aria-label="Timeline"
      aria-valuetext={`Move ${formatCount(player.offset)} of ${formatCount(totalMoves)}`}
      max={ticks}
      value={tick}
      style={{ '--filled': tick / Math.max(ticks, 1) }}
      onInput={({ currentTarget }) =>
        player.seek(offsetAt(currentTarget.valueAsNumber, totalMoves))
      }
    />
  );
}

function Speed({ player }: { player: Player }): VNode {
  const stop = stopOf(player.rate);
  const lastStop = SPEEDS.length - 1;
  return (
    <div class="row speed">
      <label class="caption" for="speed">
        Speed
      </label>
      <input
        id="speed"
        type="range"
        aria-valuetext={formatRate(player.rate)}
        max={lastStop}
        value={stop}
        style={{ '--filled': stop / lastStop }}
        onInput={({ currentTarget }) =>
          player.setRate(SPEEDS[currentTarget.valueAsNumber] ?? 'max')
        }
      />
      <span class="rate">{formatRate(player.rate)}</span>
    </div>
  );
}

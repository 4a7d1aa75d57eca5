import type { VNode } from 'preact';
import { formatRate, SPEEDS, stopOf } from '../../playback/speed.js';
import { formatCount } from '../../puzzle/wording.js';
import { offsetAt, tickAt, tickCount } from '../model/timeline.js';
import type { Visualizer } from '../model/visualizer.js';
import { IconButton } from './icon-button.js';

interface Props {
  visualizer: Visualizer;
}

/** Handlers read `visualizer.playback` late: the press that leaves a field may open a new puzzle. */
export function PlaybackControls({ visualizer }: Props): VNode {
  return (
    <div class="playback-controls">
      <Timeline visualizer={visualizer} />
      <div class="row buttons">
        <IconButton name="Restart" shortcut="R" onClick={() => visualizer.playback.restart()} />
        <IconButton name="Step back" shortcut="←" onClick={() => visualizer.playback.stepBack()} />
        <IconButton
          name={visualizer.playback.paused ? 'Play' : 'Pause'}
          shortcut="Space"
          class="primary"
          onClick={() => visualizer.playback.toggle()}
        />
        <IconButton
          name="Step forward"
          shortcut="→"
          onClick={() => visualizer.playback.stepForward()}
        />
      </div>
      <Speed visualizer={visualizer} />
      <Jump visualizer={visualizer} />
    </div>
  );
}

function Timeline({ visualizer }: Props): VNode {
  const { offset, totalMoves } = visualizer.playback;
  const last = totalMoves ?? 0n;
  const ticks = tickCount(last);
  const shareAt = (moves: bigint): number => tickAt(moves, last) / Math.max(ticks, 1);
  const { firstWasted, illegal } = (visualizer.mode === 'check' && visualizer.check.report) || {};
  return (
    <div class="timeline">
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`Move ${formatCount(offset)} of ${formatCount(last)}`}
        max={ticks}
        value={tickAt(offset, last)}
        style={{ '--filled': shareAt(offset) }}
        onInput={({ currentTarget }) =>
          visualizer.playback.seek(offsetAt(currentTarget.valueAsNumber, last))
        }
      />
      {typeof firstWasted === 'number' && (
        <span class="flag wasted" style={{ '--at': shareAt(BigInt(firstWasted + 1)) }} />
      )}
      {illegal && <span class="flag fault" style={{ '--at': shareAt(last) }} />}
    </div>
  );
}

function Speed({ visualizer }: Props): VNode {
  const { rate } = visualizer.playback;
  const stop = stopOf(rate);
  const lastStop = SPEEDS.length - 1;
  return (
    <div class="row speed">
      <label class="caption" for="speed">
        Speed
      </label>
      <input
        id="speed"
        type="range"
        aria-valuetext={formatRate(rate)}
        max={lastStop}
        value={stop}
        style={{ '--filled': stop / lastStop }}
        onInput={({ currentTarget }) =>
          visualizer.playback.setRate(SPEEDS[currentTarget.valueAsNumber] ?? 'max')
        }
      />
      <span class="rate">{formatRate(rate)}</span>
    </div>
  );
}

function Jump({ visualizer }: Props): VNode {
  return (
    <form
      class="row jump"
      onSubmit={(event) => {
        event.preventDefault();
        const field = event.currentTarget.elements.namedItem('move') as HTMLInputElement;
        // The keys go back to the board, unless there is something to correct.
        if (visualizer.jump(field.value)) field.blur();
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
  );
}

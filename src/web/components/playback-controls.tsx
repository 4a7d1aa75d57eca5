import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatRate, SPEEDS, presetIndexOf } from '../../playback/speed.js';
import { formatCount } from '../../puzzle/wording.js';
import { offsetAt, tickAt, tickCount } from '../model/timeline.js';
import type { Visualizer } from '../model/visualizer.js';
import { IconButton } from './icon-button.js';
import { ShareDialog } from './together/share-dialog.js';

interface Props {
  visualizer: Visualizer;
}

/**
 * Each handler looks up the playback when it runs, because the same click may commit a field and so
 * open a new puzzle.
 */
export function PlaybackControls({ visualizer }: Props): VNode {
  return (
    <div class="playback-controls">
      <Timeline visualizer={visualizer} />
      <div class="row buttons">
        <IconButton name="Restart" shortcut="R" onClick={() => visualizer.control().restart()} />
        <IconButton name="Step back" shortcut="←" onClick={() => visualizer.control().stepBack()} />
        <IconButton
          name={visualizer.playback.paused ? 'Play' : 'Pause'}
          shortcut="Space"
          class="primary"
          onClick={() => visualizer.control().toggle()}
        />
        <IconButton
          name="Step forward"
          shortcut="→"
          onClick={() => visualizer.control().stepForward()}
        />
      </div>
      <Speed visualizer={visualizer} />
      <Jump visualizer={visualizer} />
      {visualizer.mode === 'watch' && !visualizer.isEmbedded && (
        <WatchTogether visualizer={visualizer} />
      )}
    </div>
  );
}

function WatchTogether({ visualizer }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button class="link" onClick={() => setOpen(true)}>
        Watch together
      </button>
      {isOpen && <ShareDialog visualizer={visualizer} onClose={() => setOpen(false)} />}
    </>
  );
}

function Timeline({ visualizer }: Props): VNode {
  const { offset, totalMoves } = visualizer.playback;
  const last = totalMoves ?? 0n;
  const ticks = tickCount(last);
  const shareAt = (moves: bigint): number => tickAt(moves, last) / Math.max(ticks, 1);
  const { flags = [] } = (visualizer.shown === 'check' && visualizer.check.report) || {};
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
          visualizer.control().seek(offsetAt(currentTarget.valueAsNumber, last))
        }
      />
      {flags.map(({ kind, offset }) => (
        <span class={`flag ${kind}`} style={{ '--at': shareAt(BigInt(offset)) }} />
      ))}
    </div>
  );
}

function Speed({ visualizer }: Props): VNode {
  const { rate } = visualizer.playback;
  const preset = presetIndexOf(rate);
  const lastPreset = SPEEDS.length - 1;
  return (
    <div class="row speed">
      <label class="caption" for="speed">
        Speed
      </label>
      <input
        id="speed"
        type="range"
        aria-valuetext={formatRate(rate)}
        max={lastPreset}
        value={preset}
        style={{ '--filled': preset / lastPreset }}
        onInput={({ currentTarget }) =>
          visualizer.control().setRate(SPEEDS[currentTarget.valueAsNumber] ?? 'max')
        }
      />
      <span class="rate">{formatRate(rate)}</span>
    </div>
  );
}

/** The "Jump to move" field. It is not a form, because a sandboxed frame may not submit one. */
function Jump({ visualizer }: Props): VNode {
  const field = useRef<HTMLInputElement>(null);
  function jump(): void {
    // A number that is refused stays, to be corrected.
    if (!field.current || !visualizer.jump(field.current.value)) return;
    field.current.value = '';
    field.current.blur();
  }
  const longest = formatCount(visualizer.playback.totalMoves ?? 0n);
  return (
    <div class="row jump" style={{ '--characters': longest.length }}>
      <input
        ref={field}
        aria-label="Jump to move"
        placeholder="Jump to…"
        inputmode="numeric"
        enterkeyhint="go"
        autocomplete="off"
        onKeyDown={({ key }) => key === 'Enter' && jump()}
      />
      <button onClick={jump}>Go</button>
    </div>
  );
}

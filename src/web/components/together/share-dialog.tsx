// "Watch together": starts a shared run, and shows its link.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Player } from '../../../playback/player.js';
import { formatRate } from '../../../playback/speed.js';
import { formatCount } from '../../../puzzle/wording.js';
import { copyField } from '../../clipboard.js';
import { isCountingDown, startRun } from '../../model/together.js';
import type { Visualizer } from '../../model/visualizer.js';
import { Countdown } from './countdown.js';
import { QrCode } from './qr-code.js';

const DELAYS = new Map([
  [0, 'Now'],
  [10, 'In 10 seconds'],
  [30, 'In 30 seconds'],
  [60, 'In 1 minute'],
  [120, 'In 2 minutes'],
  [300, 'In 5 minutes'],
]);
const DEFAULT_DELAY = 30;

const LOOPBACK_HOST = /^(?:localhost|127\.[\d.]+|\[::1\])$/;

interface Props {
  visualizer: Visualizer;
  onClose: () => void;
}

export function ShareDialog({ visualizer, onClose }: Props): VNode {
  const { player } = visualizer;
  const { isFollowingRun, isAwaitingStart, timetable } = player;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  // The dialog closes itself when a countdown ends, so that it does not cover the board.
  const hasCountedDown = useRef(false);
  useLayoutEffect(() => {
    if (isAwaitingStart) hasCountedDown.current ||= player.msUntilStart > 1000;
    else if (isFollowingRun && hasCountedDown.current) dialog.current?.close();
  });

  const firstRun = useRef(timetable);
  const isNewLink = firstRun.current !== null && timetable !== firstRun.current;
  const [wantsNewRun, setWantsNewRun] = useState(false);
  const showsLink = isFollowingRun && !wantsNewRun;
  return (
    <dialog ref={dialog} class="share" aria-labelledby="share-title" onClose={onClose}>
      <div class="card">
        <h2 id="share-title">Watch together</h2>
        {showsLink ? (
          <RunLink visualizer={visualizer} isNew={isNewLink} />
        ) : (
          <NewRun player={player} onStart={() => setWantsNewRun(false)} />
        )}
        <div class="row">
          {showsLink && <button onClick={() => setWantsNewRun(true)}>New run…</button>}
          <button onClick={() => dialog.current?.close()}>Close</button>
        </div>
      </div>
    </dialog>
  );
}

function NewRun({ player, onStart }: { player: Player; onStart: () => void }): VNode {
  const { timetable, isFollowingRun, rate, remaining, offset } = player;
  const [delay, setDelay] = useState(DEFAULT_DELAY);
  const place = remaining === 0n || offset === 0n ? 'the start' : `move ${formatCount(offset)}`;
  return (
    <>
      {timetable && !isFollowingRun && (
        <div class="rejoin">
          <p>You left a live run. The others are still watching it.</p>
          <button class="primary" onClick={() => player.join()}>
            Rejoin the live run
          </button>
        </div>
      )}
      {rate === 'max' ? (
        <p>At max, each viewer has a speed of its own. Choose another to watch together.</p>
      ) : (
        <>
          <p>
            {timetable
              ? 'A new run gets a new link, and nobody follows it until you share that.'
              : 'Everyone who opens the link sees the same move at the same time.'}{' '}
            It plays from {place}, at {formatRate(rate)}.
          </p>
          <div class="row">
            <select
              aria-label="When it starts"
              value={delay}
              onChange={({ currentTarget }) => setDelay(Number(currentTarget.value))}
            >
              {Array.from(DELAYS, ([seconds, label]) => (
                <option value={seconds}>{label}</option>
              ))}
            </select>
            <button
              class={timetable ? '' : 'primary'}
              onClick={() => void startRun(player, delay).then(onStart)}
            >
              {timetable ? 'Start a new run' : 'Start the run'}
            </button>
          </div>
        </>
      )}
    </>
  );
}

function RunLink({ visualizer, isNew }: { visualizer: Visualizer; isNew: boolean }): VNode {
  const { player, saved } = visualizer;
  const { href, hostname } = new URL(saved.address, location.href);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState('');
  async function copy(): Promise<void> {
    if (field.current && (await copyField(field.current))) setCopied(href);
  }
  return (
    <>
      <div class="link-notes">
        {isNew && (
          <p class="new-link">This is a new link. The earlier one still shows the earlier run.</p>
        )}
        {LOOPBACK_HOST.test(hostname) && (
          <p class="new-link">
            This link works only on this computer. For others, start the service with HOST=0.0.0.0
            and open this page by the computer's network address.
          </p>
        )}
        {player.remaining === 0n && <p>This run has ended.</p>}
      </div>
      {isCountingDown(player) && <Countdown player={player} />}
      <QrCode text={href} />
      <div class="row">
        <input ref={field} aria-label="Link" readOnly value={href} />
        <button class="primary" aria-live="polite" onClick={() => void copy()}>
          {copied === href ? 'Copied' : 'Copy'}
        </button>
      </div>
    </>
  );
}

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Player } from '../../../playback/player.js';
import { compareClocks } from '../../model/together.js';

const TICK_MS = 200;

/** The time until a shared run's first move. */
export function Countdown({ player }: { player: Player }): VNode {
  const secondsLeft = (): number => Math.max(0, Math.ceil(player.msUntilStart / 1000));
  const [, redrawFor] = useState(secondsLeft);
  useEffect(() => {
    const timer = setInterval(() => redrawFor(secondsLeft()), TICK_MS);
    void compareClocks(player);
    return (): void => clearInterval(timer);
  }, [player]);
  return (
    <p class="countdown" role="timer">
      Starts in <strong>{asClock(secondsLeft())}</strong>
    </p>
  );
}

/** Formats seconds as `0:27` or `1:05:00`. */
function asClock(seconds: number): string {
  return new Date(seconds * 1000)
    .toISOString()
    .slice(11, 19)
    .replace(/^00:0?|^0/, '');
}

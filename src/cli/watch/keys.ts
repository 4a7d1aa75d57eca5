import type { Playback } from '../../playback/playback.js';
import { SPEEDS, stopOf } from '../../playback/speed.js';

export function pressKey(playback: Playback, key: string): void {
  const { rate } = playback;
  const stop = stopOf(rate);
  switch (key) {
    case 'space':
    case 'p':
      return playback.toggle();
    case 'right':
    case 's':
      return playback.stepForward();
    case 'left':
    case 'b':
      return playback.stepBack();
    case 'up':
    case '+':
    case '=':
      // A rate between two stops rises to the nearer one first.
      return playback.setRate(SPEEDS[SPEEDS[stop] === rate ? stop + 1 : stop] ?? rate);
    case 'down':
    case '-':
      return playback.setRate(SPEEDS[stop - 1] ?? rate);
    case 'r':
      return playback.restart();
    case 'q':
    case 'escape':
    case 'quit':
      return playback.close();
  }
}

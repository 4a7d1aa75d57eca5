import type { Player } from '../../playback/player.js';
import { SPEEDS, presetIndexOf } from '../../playback/speed.js';

export function pressKey(player: Player, key: string): void {
  const { rate } = player;
  const preset = presetIndexOf(rate);
  switch (key) {
    case 'space':
    case 'p':
      return player.toggle();
    case 'right':
    case 's':
      return player.stepForward();
    case 'left':
    case 'b':
      return player.stepBack();
    case 'up':
    case '+':
    case '=':
      // A rate between two preset speeds rises to the next preset first.
      return player.setRate(SPEEDS[SPEEDS[preset] === rate ? preset + 1 : preset] ?? rate);
    case 'down':
    case '-':
      return player.setRate(SPEEDS[preset - 1] ?? rate);
    case 'r':
      return player.restart();
    case 'l':
      return player.join();
    case 'q':
    case 'escape':
    case 'quit':
      return player.close();
  }
}

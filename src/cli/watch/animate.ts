import type { HanoiClient } from '../../client/index.js';
import { Player, type View } from '../../playback/player.js';
import { pressKey } from './keys.js';
import { drawFrame } from './frame.js';
import { Terminal } from './terminal.js';

const FRAME_MS = 33;

export async function animate(client: HanoiClient, view: View, seed?: number): Promise<void> {
  const player: Player = new Player(client, view, () => {
    // With no keyboard, the user could neither restart nor quit, so the viewer ends with the
    // solution.
    if (player.remaining === 0n && !process.stdin.isTTY) player.close();
  });
  const terminal = new Terminal((key) => pressKey(player, key));
  const frames = setInterval(
    () => terminal.show(drawFrame(player, terminal.screen, performance.now(), seed)),
    FRAME_MS,
  );

  try {
    await player.run();
  } finally {
    clearInterval(frames);
    terminal.restore();
  }
}

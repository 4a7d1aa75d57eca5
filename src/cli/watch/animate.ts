import type { HanoiClient, StreamOptions } from '../../client/index.js';
import { control } from './control.js';
import { drawFrame } from './frame.js';
import { Terminal } from './terminal.js';
import { nextView, type View } from './view.js';

const FRAME_MS = 33;

export async function animate(
  client: HanoiClient,
  options: StreamOptions,
  seed?: number,
): Promise<void> {
  const stream = client.stream({ ...options, retries: Infinity });
  const caption = `${options.algorithm}${seed === undefined ? '' : `, seed ${seed}`}`;
  let view: View | undefined;

  const terminal = new Terminal((key) => {
    if (['q', 'escape', 'quit'].includes(key)) stream.close();
    else if (view) view = control(stream, view, key);
  });
  const frames = setInterval(() => {
    terminal.show(
      view ? drawFrame(view, caption, terminal.screen, performance.now()) : ['Connecting…'],
    );
  }, FRAME_MS);

  try {
    for await (const event of stream) {
      view = nextView(view, event, performance.now());
      // With no keyboard, nobody could restart it or quit.
      if (event.type === 'done' && !process.stdin.isTTY) break;
    }
  } finally {
    clearInterval(frames);
    terminal.restore();
  }
}

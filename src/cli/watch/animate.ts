import type { HanoiClient, MoveStream, Rate, StreamOptions } from '../../client/index.js';
import { drawFrame } from './frame.js';
import { Terminal } from './terminal.js';
import { nextView, type View } from './view.js';

const FRAME_MS = 33;
const RATES = [0.25, 0.5, 1, 2, 5, 10, 30, 100, 1000, 10_000, 100_000];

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

/** Returns the view that the key asks for, so that a quick second key builds on the first. */
function control(stream: MoveStream, view: View, key: string): View {
  switch (key) {
    case 'space':
    case 'p':
      if (view.paused) stream.resume();
      else stream.pause();
      return { ...view, paused: !view.paused };
    case 'right':
    case 's':
      stream.step();
      return { ...view, paused: true };
    case 'left':
    case 'b':
      stream.pause();
      if (view.offset > 0n) stream.seek(view.offset - 1n);
      return { ...view, paused: true };
    case 'up':
    case '+':
    case '=':
      return withRate(
        stream,
        view,
        RATES.find((rate) => view.rate !== 'max' && rate > view.rate) ?? 'max',
      );
    case 'down':
    case '-':
      return withRate(
        stream,
        view,
        RATES.findLast((rate) => view.rate === 'max' || rate < view.rate) ?? view.rate,
      );
    case 'r':
      stream.restart();
      return view;
    default:
      return view;
  }
}

function withRate(stream: MoveStream, view: View, rate: Rate): View {
  stream.setRate(rate);
  return { ...view, rate };
}

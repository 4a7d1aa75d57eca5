import type { MoveStream, Rate } from '../../client/index.js';
import type { View } from './view.js';

const RATES = [0.25, 0.5, 1, 2, 5, 10, 30, 100, 1000, 10_000, 100_000];

/** Returns the view that the key asks for, so that a quick second key builds on the first. */
export function control(stream: MoveStream, view: View, key: string): View {
  const offset = view.wanted ?? view.offset;
  switch (key) {
    case 'space':
    case 'p':
      if (view.paused) stream.resume();
      else stream.pause();
      return { ...view, paused: !view.paused };
    case 'right':
    case 's':
      stream.step();
      return { ...view, paused: true, wanted: offset < view.totalMoves ? offset + 1n : offset };
    case 'left':
    case 'b':
      stream.pause();
      return jump(stream, { ...view, paused: true }, offset > 0n ? offset - 1n : 0n);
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
      return jump(stream, view, 0n);
    default:
      return view;
  }
}

function jump(stream: MoveStream, view: View, wanted: bigint): View {
  stream.seek(wanted);
  return { ...view, wanted };
}

function withRate(stream: MoveStream, view: View, rate: Rate): View {
  stream.setRate(rate);
  return { ...view, rate };
}

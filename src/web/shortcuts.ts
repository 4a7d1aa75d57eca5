import { PEGS } from '../puzzle/peg.js';
import type { Visualizer } from './model/visualizer.js';

type Shortcuts = Record<string, () => void>;

export function handleShortcut(visualizer: Visualizer, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || belongsToTarget(event)) return;
  const action = shortcutsOf(visualizer)[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
}

function belongsToTarget({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('[type=range]')) return key.startsWith('Arrow');
  return target.matches('button') ? key === ' ' : target.matches('input, select');
}

function shortcutsOf(visualizer: Visualizer): Shortcuts {
  const { game, player } = visualizer;
  if (!game) {
    return {
      ' ': () => player.toggle(),
      arrowleft: () => player.stepBack(),
      arrowright: () => player.stepForward(),
      r: () => player.seek(0n),
    };
  }
  const shortcuts: Shortcuts = {
    escape: () => game.putBack(),
    h: () => void visualizer.hint(),
    u: () => game.undo(),
  };
  for (const [index, peg] of PEGS.entries()) {
    shortcuts[peg.toLowerCase()] = shortcuts[index + 1] = (): void => game.choose(peg);
  }
  return shortcuts;
}

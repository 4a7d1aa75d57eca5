import { rulesOf } from '../puzzle/rules.js';
import { giveHint } from './model/help.js';
import type { Visualizer } from './model/visualizer.js';

type Shortcuts = Record<string, () => void>;

export function handleShortcut(visualizer: Visualizer, event: KeyboardEvent): void {
  const { key, repeat } = event;
  // Enter, held on a button, would press it again and again.
  if (repeat && key === 'Enter' && event.target instanceof HTMLButtonElement) {
    event.preventDefault();
  }
  if (event.ctrlKey || event.metaKey || event.altKey || belongsToTarget(event)) return;
  const action = shortcutsOf(visualizer)[key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  // Only stepping is of use when a key is held.
  if (!repeat || key.startsWith('Arrow')) action();
}

function belongsToTarget({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('[type=range]')) return key.startsWith('Arrow');
  if (target.matches('button, summary, [type=checkbox], [type=file]')) return key === ' ';
  return target.matches('input, select, textarea');
}

function shortcutsOf(visualizer: Visualizer): Shortcuts {
  const { shown, game, puzzle } = visualizer;
  if (shown === 'watch' && visualizer.refusal) return {};
  if (shown !== 'play') {
    return {
      ' ': () => visualizer.control().toggle(),
      arrowleft: () => visualizer.control().stepBack(),
      arrowright: () => visualizer.control().stepForward(),
      r: () => visualizer.control().restart(),
    };
  }
  const hint = (): void => void giveHint(visualizer);
  const shortcuts: Shortcuts = {
    escape: () => game.putBack(),
    u: () => game.undo(),
    '?': hint,
    h: hint,
  };
  // The pegs come last, so that an eighth one gets its H.
  for (const [index, peg] of rulesOf(puzzle).pegs.entries()) {
    shortcuts[peg.toLowerCase()] = shortcuts[index + 1] = (): void => game.choose(peg);
  }
  return shortcuts;
}

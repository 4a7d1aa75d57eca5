import { rulesOf } from '../puzzle/rules.js';
import { giveHint } from './model/help.js';
import { undo } from './model/setup.js';
import type { Visualizer } from './model/visualizer.js';

type Shortcuts = Record<string, () => void>;

/**
 * These keys are kept from a focused menu. Otherwise C, meant for a peg, would select Cyclic and
 * end the game.
 */
const BOARD_KEY = /^(?:\S|ArrowLeft|ArrowRight|Escape)$/;

export function handleShortcut(visualizer: Visualizer, event: KeyboardEvent): void {
  const { key, repeat } = event;
  // Enter, held on a button, would press it again and again.
  if (repeat && key === 'Enter' && event.target instanceof HTMLButtonElement) {
    event.preventDefault();
  }
  if (event.ctrlKey || event.metaKey || event.altKey || belongsToFocus(key)) return;
  if (document.querySelector('dialog[open]')) return;
  const action = shortcutsOf(visualizer)[key.toLowerCase()];
  const isOnMenu = event.target instanceof HTMLSelectElement;
  if (action || (isOnMenu && BOARD_KEY.test(key))) event.preventDefault();
  // Only the arrow keys repeat when they are held.
  if (!repeat || key.startsWith('Arrow')) action?.();
}

function belongsToFocus(key: string): boolean {
  const control = document.activeElement ?? document.body;
  if (control.matches('[type=range]')) return key.startsWith('Arrow');
  if (control.matches('button, summary, [type=checkbox], [type=file]')) return key === ' ';
  if (control.matches('select')) return !BOARD_KEY.test(key);
  return control.matches('input, textarea');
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
    u: () => undo(visualizer),
    '?': hint,
    h: hint,
  };
  // The pegs come last, so that with eight pegs H means the peg and not a hint.
  for (const [index, peg] of rulesOf(puzzle).pegs.entries()) {
    shortcuts[peg.toLowerCase()] = shortcuts[index + 1] = (): void => game.choose(peg);
  }
  return shortcuts;
}

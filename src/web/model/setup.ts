// The actions of the puzzle's settings. Those that take text return whether it was accepted.
import { towerPeg } from '../../puzzle/position.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { isSamePuzzle, withDisks, withEnd, withPegs, withRules, type End } from './editing.js';
import { parseDisks } from './input.js';
import type { Visualizer } from './visualizer.js';

/**
 * A puzzle that is changed again this soon gets no history entry, as when stepping through Disks.
 */
const QUICK_CHANGE_MS = 2000;

const NEEDS_TOWER = 'Propagation needs a tower as its goal, so another algorithm stands in.';

export function setDisks(visualizer: Visualizer, text: string): boolean {
  const edit = (puzzle: Puzzle): Puzzle => withDisks(puzzle, parseDisks('disks', text));
  return change(visualizer, edit, { disks: text });
}

export function setEnd(visualizer: Visualizer, end: End, text: string): boolean {
  const { puzzle, shown, game } = visualizer;
  const isAccepted = change(visualizer, () => withEnd(puzzle, end, text.trim()), { [end]: text });
  // Choosing the current start again restarts a game that began part-way through the solution.
  const isSameStart = isAccepted && end === 'from' && visualizer.puzzle === puzzle;
  if (isSameStart && shown === 'play' && game.round.start !== puzzle.from) game.startOver();
  return isAccepted;
}

export function setPegs(visualizer: Visualizer, count: number): void {
  change(visualizer, (puzzle) => withPegs(puzzle, count));
}

export function setRules(visualizer: Visualizer, rules: string): void {
  change(visualizer, (puzzle) => withRules(puzzle, rules));
}

export async function shuffle(visualizer: Visualizer): Promise<void> {
  const { client, notices, puzzle } = visualizer;
  const { from: _, ...goal } = puzzle;
  const drawn = await notices.ask('a random start', (signal) => client.random({ ...goal, signal }));
  if (drawn) open(visualizer, drawn.puzzle);
}

/**
 * Takes back the last move. With none left, it restores the game that a change of puzzle cleared.
 */
export function undo(visualizer: Visualizer): void {
  const { game, check, clearedGames } = visualizer;
  const cleared = clearedGames.at(-1);
  if (game.canUndo || !cleared) return game.undo();
  const saved = {
    rounds: cleared.rounds,
    clearedGames: clearedGames.slice(0, -1),
    submission: check.submission,
  };
  visualizer.openPuzzle(visualizer.viewOf(cleared.puzzle), saved);
}

function change(visualizer: Visualizer, edit: (puzzle: Puzzle) => Puzzle, typed = {}): boolean {
  return visualizer.notices.attempt(() => open(visualizer, edit(visualizer.puzzle)), typed);
}

function open(visualizer: Visualizer, puzzle: Puzzle): void {
  const { watch, game, check, notices, chosen } = visualizer;
  if (isSamePuzzle(puzzle, visualizer.puzzle)) return;
  const isQuickChange =
    chosen?.puzzle === visualizer.puzzle && Date.now() - chosen.at < QUICK_CHANGE_MS;
  if (!isQuickChange || game.canUndo) visualizer.onLeave?.();
  visualizer.chosen = { puzzle, at: Date.now() };

  const view = visualizer.viewOf(puzzle);
  const cleared = game.canUndo ? [{ puzzle: visualizer.puzzle, rounds: game.rounds }] : [];
  const clearedGames = [...visualizer.clearedGames, ...cleared];
  visualizer.openPuzzle(view, { clearedGames, submission: check.submission });
  if (watch.player.algorithm === 'propagation' && !towerPeg(puzzle.to)) {
    notices.tell({ text: NEEDS_TOWER });
  }
}

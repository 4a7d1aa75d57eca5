import type { AnyPuzzle } from '../../puzzle/puzzle.js';
import { isSamePuzzle, withDisks, withEnd, withPegs, withRules, type End } from './editing.js';
import { parseDisks } from './input.js';
import type { Visualizer } from './visualizer.js';

/** A puzzle that is changed again this soon was only passed on the way, and Back skips it. */
const GLANCE_MS = 2000;

const NEEDS_TOWER = 'Propagation needs a tower as its goal, so the closed form stands in.';

/** The controls that choose the puzzle. Those that take text say whether it was accepted. */
export class Setup {
  readonly #visualizer: Visualizer;
  /** The puzzle that they last chose, and when. */
  #chosen: { readonly puzzle: AnyPuzzle; readonly at: number } | undefined;

  constructor(visualizer: Visualizer) {
    this.#visualizer = visualizer;
  }

  setDisks(text: string): boolean {
    return this.#change((puzzle) => withDisks(puzzle, parseDisks('Disks', text)), { disks: text });
  }

  setEnd(end: End, text: string): boolean {
    const { puzzle } = this.#visualizer;
    const isAccepted = this.#change(() => withEnd(puzzle, end, text.trim()), { [end]: text });
    if (isAccepted && end === 'from' && this.#visualizer.puzzle === puzzle) this.#restartGame();
    return isAccepted;
  }

  setPegs(count: number): void {
    this.#change((puzzle) => withPegs(puzzle, count));
  }

  setRules(rules: string): void {
    this.#change((puzzle) => withRules(puzzle, rules));
  }

  async shuffle(): Promise<void> {
    const { client, notices, puzzle } = this.#visualizer;
    const drawn = await notices.ask('a random start', (signal) =>
      client.random({ ...puzzle, from: undefined, signal }),
    );
    if (drawn) this.#open(drawn.puzzle);
  }

  /** Choosing the same start again brings a game back to it, unless the game began there. */
  #restartGame(): void {
    const { shown, game, puzzle } = this.#visualizer;
    if (shown === 'play' && game.round.start !== puzzle.from) game.startOver();
  }

  #change(edit: (puzzle: AnyPuzzle) => AnyPuzzle, typed = {}): boolean {
    const { notices, puzzle } = this.#visualizer;
    return notices.attempt(() => this.#open(edit(puzzle)), typed);
  }

  #open(puzzle: AnyPuzzle): void {
    const visualizer = this.#visualizer;
    const { watch, game, check, playback, notices } = visualizer;
    if (isSamePuzzle(puzzle, visualizer.puzzle)) return;
    const isGlance =
      this.#chosen?.puzzle === visualizer.puzzle && Date.now() - this.#chosen.at < GLANCE_MS;
    if (!isGlance || game.canUndo) visualizer.onLeave?.();
    this.#chosen = { puzzle, at: Date.now() };

    const view = { ...watch.viewOf(puzzle), rate: playback.rate };
    visualizer.openPuzzle(view, { submission: check.submission });
    if (watch.player.algorithm === 'propagation' && view.algorithm === 'closed-form') {
      notices.tell({ text: NEEDS_TOWER });
    }
  }
}

import {
  HanoiError,
  type AlgorithmName,
  type HanoiClient,
  type HintReply,
  type Puzzle,
} from '../../client/index.js';
import { PuzzleError } from '../../puzzle/puzzle-error.js';
import { formatCount } from '../../puzzle/wording.js';
import { Game } from './game.js';
import {
  canSolve,
  mustBe,
  NEEDS_TOWER,
  parseDisks,
  parseOffset,
  withDisks,
  withEnd,
  type End,
} from './input.js';
import { Player, type View } from '../../playback/player.js';
import { parseView } from './view.js';

const NO_ANSWER = 'The service did not answer. Try again in a moment.';

/** The whole state of the page, and all that a person can ask of it. It knows no DOM. */
export class Visualizer {
  player: Player;
  /** Set while a person plays by hand; the player waits, paused. */
  game: Game | null = null;
  problems: string[];
  /** A typed start or goal that was refused. It stays in its field as long as its problem does. */
  refused: Partial<Record<End, string>> = {};
  /** Called before the page replaces a puzzle that a person chose, with the view to come back to. */
  onLeave: ((view: View) => void) | undefined;

  readonly #client: HanoiClient;
  readonly #onChange: () => void;

  constructor(client: HanoiClient, search: string, onChange: () => void) {
    const { view, problems } = parseView(search);
    this.#client = client;
    this.#onChange = onChange;
    this.problems = problems;
    this.player = this.#startPlayer(view);
  }

  /** Shows what a link names, in place of all else. */
  load(search: string): void {
    const { view, problems } = parseView(search);
    this.game = null;
    this.report(...problems);
    this.#open(view);
  }

  setDisks(text: string): void {
    void this.#attempt(() => this.#setPuzzle(withDisks(this.player.puzzle, parseDisks(text))));
  }

  setEnd(end: End, text: string): void {
    void this.#attempt(() => this.#setPuzzle(withEnd(this.player.puzzle, end, text.trim())), {
      [end]: text,
    });
  }

  shuffle(): Promise<void> {
    return this.#attempt(async () => {
      const { puzzle } = this.player;
      const drawn = await this.#client.random({ disks: puzzle.disks, to: puzzle.to });
      if (this.player.puzzle === puzzle) this.#setPuzzle(drawn.puzzle);
    });
  }

  setAlgorithm(algorithm: AlgorithmName): void {
    const previous = this.player;
    this.#open({ algorithm });
    this.player.takeOver(previous);
  }

  jump(text: string): void {
    void this.#attempt(() => {
      const offset = parseOffset('The move', text);
      const last = this.player.totalMoves;
      // Only the service knows where the end is, so it judges the offset as it does a link's.
      if (last === null) return this.#open({ offset, paused: true });
      if (offset > last) throw mustBe('The move', `from 0 to ${formatCount(last)}`, text);
      this.player.pause();
      this.player.seek(offset);
    });
  }

  /** Starts from the position on the board, or from the start once that is solved. */
  playByHand(): void {
    if (this.game) return;
    const { board, boardOffset, puzzle, remaining } = this.player;
    const [start, offset] = remaining === 0n ? [puzzle.from, 0n] : [board.position, boardOffset];
    // Asked for late, because the service may not have said yet how long the solution is.
    const fewestMoves = (): bigint | null => {
      const { totalMoves } = this.player;
      return totalMoves === null ? null : totalMoves - offset;
    };
    this.game = new Game(start, puzzle.to, fewestMoves, this.#onChange);
    this.player.pause();
  }

  watch(): void {
    this.game = null;
    this.#onChange();
  }

  hint(): Promise<void> {
    return this.#withHint((game, { move, remaining }) => {
      if (move) game.showHint({ move, remaining });
    });
  }

  /** A game that has left the solution becomes the start of a new one. */
  handOver(): Promise<void> {
    return this.#withHint((game, { puzzle, position, offset }) => {
      if (game.isSolved) return;
      if (offset === null) this.onLeave?.(this.player.view);
      this.game = null;
      this.#open({
        puzzle: offset === null ? { ...puzzle, from: position } : puzzle,
        offset: offset ?? 0n,
        paused: false,
      });
      this.player.preview(position, offset ?? 0n);
    });
  }

  report(...problems: string[]): void {
    this.problems = problems;
    this.refused = {};
    this.#onChange();
  }

  #withHint(use: (game: Game, hint: HintReply) => void): Promise<void> {
    return this.#attempt(async () => {
      const { game, player } = this;
      if (!game) return;
      const hint = await this.#client.hint({ ...player.puzzle, position: game.board.position });
      if (this.game === game && game.board.position === hint.position) use(game, hint);
    });
  }

  #setPuzzle(puzzle: Puzzle): void {
    const isSolvable = canSolve(this.player.algorithm, puzzle);
    if (!isSolvable) this.report(NEEDS_TOWER);
    this.#open({
      puzzle,
      offset: 0n,
      algorithm: isSolvable ? this.player.algorithm : 'closed-form',
    });
    if (!this.game) return;
    this.game = null;
    this.playByHand();
  }

  #open(changes: Partial<View>): void {
    this.player.close();
    this.player = this.#startPlayer({ ...this.player.view, ...changes });
    this.#onChange();
  }

  #startPlayer(view: View): Player {
    const player = new Player(this.#client, view, this.#onChange);
    const onConnect = (): void => {
      this.problems = this.problems.filter((problem) => problem !== NO_ANSWER);
    };
    player.run(onConnect).catch((error: unknown) => {
      this.report(...this.problems, describe(error));
      const isPastTheEnd = error instanceof HanoiError && error.code === 'offset-out-of-range';
      if (isPastTheEnd) this.#open({ offset: 0n });
    });
    return player;
  }

  /** Clears the problems on the page, and reports any that `action` meets. */
  async #attempt(
    action: () => void | Promise<void>,
    typed: Visualizer['refused'] = {},
  ): Promise<void> {
    this.report();
    try {
      await action();
    } catch (error) {
      this.report(describe(error));
      this.refused = typed;
    }
  }
}

function describe(error: unknown): string {
  return error instanceof PuzzleError || error instanceof HanoiError ? error.message : NO_ANSWER;
}

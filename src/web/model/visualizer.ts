import { HanoiError, type AnyPeg, type HanoiClient, type HintReply } from '../../client/index.js';
import type { Playback } from '../../playback/playback.js';
import { Player, type View } from '../../playback/player.js';
import type { Position } from '../../puzzle/position.js';
import { badValue } from '../../puzzle/puzzle-error.js';
import type { AnyPuzzle } from '../../puzzle/puzzle.js';
import { formatCount, plural } from '../../puzzle/wording.js';
import type { AnyAlgorithmName } from '../../solver/explanation.js';
import { familyOf } from '../../solver/families.js';
import { Check, type Submission } from './check.js';
import { deadEndAt } from './dead-end.js';
import { isSamePuzzle, withDisks, withEnd, withPegs, withRules, type End } from './editing.js';
import { Game, type Round } from './game.js';
import { parseDisks, parseOffset } from './input.js';
import { describe, Notices } from './notices.js';
import { formatView, parseView } from './view.js';

export type Mode = 'watch' | 'play' | 'check';

/** A puzzle that is changed again this soon was only passed on the way, and Back skips it. */
const GLANCE_MS = 2000;

const NEEDS_TOWER = 'Propagation needs a tower as its goal, so the closed form stands in.';
const LIST_LEFT_BEHIND = 'The solver starts where your list ended. Back returns to the list.';

/** All that a reload or Back must bring back, as plain JSON. A link has only the `search`. */
export interface Saved {
  readonly search: string;
  readonly mode?: Mode;
  readonly rounds?: readonly Round[];
  readonly submission?: Submission;
  readonly replayed?: number;
  /** Where the solver stood when the game was last shown, in decimal. */
  readonly gameLeftAt?: string;
}

/** The whole state of the page, and all that a person can ask of it. It knows no DOM. */
export class Visualizer {
  readonly notices: Notices;
  mode: Mode = 'watch';
  // Each mode keeps its own state, and waits while another is shown.
  player!: Player;
  game!: Game;
  check!: Check;
  /** Why the service will not solve this puzzle. It can still be played by hand. */
  refusal: string | null = null;
  /** Called before the page replaces a puzzle or a game, so that Back can return to it. */
  onLeave: (() => void) | undefined;

  readonly #client: HanoiClient;
  readonly #onChange: () => void;
  /** Where the solver stood when the game was last shown. */
  #gameLeftAt: bigint | null = null;
  /** When the setup controls chose this puzzle. Long ago, if it came from a link or the history. */
  #chosenAt = -Infinity;

  constructor(client: HanoiClient, saved: Saved, onChange: () => void) {
    this.#client = client;
    this.#onChange = onChange;
    this.notices = new Notices(onChange);
    this.load(saved);
  }

  get puzzle(): AnyPuzzle {
    return this.player.puzzle;
  }

  /** What the playback controls act on. */
  get playback(): Playback {
    return this.mode === 'check' ? this.check.replay : this.player;
  }

  get saved(): Saved {
    const { mode, player, game, check } = this;
    const { submission, replay } = check;
    const search = formatView(player.view);
    const gameLeftAt = this.#gameLeftAt?.toString();
    return {
      search,
      mode,
      rounds: game.rounds,
      submission,
      replayed: Number(replay.offset),
      gameLeftAt,
    };
  }

  load({ search, ...saved }: Saved): void {
    const { view, problems } = parseView(search);
    this.notices.report(...problems);
    this.#openPuzzle(view, saved);
  }

  close(): void {
    this.player.close();
    this.check.close();
  }

  /** A game goes on where it was left, unless the solver has moved since: then it starts there. */
  setMode(mode: Mode): void {
    if (mode === this.mode) return;
    const { board, boardOffset, remaining } = this.player;
    if (mode === 'play' && boardOffset !== this.#gameLeftAt) {
      if (remaining === 0n) this.game.startFrom(this.puzzle.from, 0n);
      else this.game.startFrom(board.position, boardOffset);
    }
    if (this.mode === 'play') this.#gameLeftAt = this.player.offset;
    this.game.putBack();
    this.notices.dropQuestion();
    this.notices.report();
    this.playback.pause();
    this.mode = mode;
  }

  setDisks(text: string): boolean {
    return this.notices.attempt(() => this.#setPuzzle(withDisks(this.puzzle, parseDisks(text))));
  }

  setEnd(end: End, text: string): boolean {
    const change = (): void => this.#setPuzzle(withEnd(this.puzzle, end, text.trim()));
    return this.notices.attempt(change, { [end]: text });
  }

  setPegs(count: number): void {
    this.notices.attempt(() => this.#setPuzzle(withPegs(this.puzzle, count)));
  }

  setRules(rules: string): void {
    this.notices.attempt(() => this.#setPuzzle(withRules(this.puzzle, rules)));
  }

  async shuffle(): Promise<void> {
    const { puzzle } = this;
    const drawn = await this.notices.ask('a random start', (signal) =>
      this.#client.random({ ...puzzle, from: undefined, signal }),
    );
    if (drawn) this.#setPuzzle(drawn.puzzle);
  }

  setAlgorithm(algorithm: AnyAlgorithmName): void {
    const previous = this.player;
    this.#openPlayer({ ...previous.view, algorithm });
    this.player.takeOver(previous);
  }

  jump(text: string): boolean {
    return this.notices.attempt(() => {
      const offset = parseOffset('The move', text);
      const last = this.playback.totalMoves;
      // Only the service knows where the end is, so it judges the offset as it does a link's.
      if (last === null) return this.#openPlayer({ ...this.player.view, offset, paused: true });
      if (offset > last) throw badValue('The move', `from 0 to ${formatCount(last)}`, text);
      this.goTo(offset);
    });
  }

  goTo(offset: bigint): void {
    this.playback.pause();
    this.playback.seek(offset);
  }

  async hint(): Promise<void> {
    const { game } = this;
    const { position } = game.board;
    const hint = await this.#askForHint('a hint', position);
    if (hint?.move && game.board.position === position) game.showHint({ ...hint, move: hint.move });
  }

  /** The solver plays on from the game or the replay. Off its solution, that is a new start. */
  async handOver(): Promise<void> {
    const { puzzle, mode } = this;
    const shown = (): Position => (mode === 'play' ? this.game : this.playback).board.position;
    const position = shown();
    const hint = await this.#askForHint('the solver', position);
    if (!hint || shown() !== position) return;

    this.onLeave?.();
    const start = { offset: hint.offset ?? 0n, rate: this.playback.rate, paused: false };
    if (hint.offset === null) {
      this.#openPuzzle({ ...this.#viewOf({ ...puzzle, from: position }), ...start }, {});
      if (mode === 'check') this.notices.report(LIST_LEFT_BEHIND);
    } else {
      this.#openPlayer({ ...this.player.view, ...start });
      this.mode = 'watch';
    }
    this.player.showPosition(position, start.offset);
  }

  async #askForHint(subject: string, position: Position): Promise<HintReply<AnyPeg> | null> {
    const { puzzle } = this;
    if (position === puzzle.to || this.#explainDeadEnd(position)) return null;
    return this.notices.ask(subject, (signal) =>
      this.#client.hint({ ...puzzle, position, signal }),
    );
  }

  #explainDeadEnd(position: Position): boolean {
    const moves = this.mode === 'play' ? this.game.round.moves : this.check.replay.moves;
    const deadEnd = deadEndAt(this.puzzle, position, moves);
    if (!deadEnd) return false;
    const { reason: text, movesBack } = deadEnd;
    const accept = (): void => {
      this.notices.report();
      if (this.mode === 'play') return this.game.undo(movesBack);
      this.goTo(BigInt(moves.length - movesBack));
      void this.handOver();
    };
    const label = `Go back ${plural(movesBack, 'move')}`;
    this.notices.tell({ text, offer: movesBack === 0 ? undefined : { label, accept } });
    return true;
  }

  #setPuzzle(puzzle: AnyPuzzle): void {
    if (isSamePuzzle(puzzle, this.puzzle)) return;
    const view = this.#viewOf(puzzle);
    const isPropagationLost =
      this.player.algorithm === 'propagation' && view.algorithm === 'closed-form';
    const wasLookedAt = Date.now() - this.#chosenAt >= GLANCE_MS || this.game.canUndo;
    if (wasLookedAt) this.onLeave?.();
    this.#openPuzzle(view, { mode: this.mode, submission: this.check.submission });
    this.#chosenAt = Date.now();
    if (isPropagationLost) this.notices.tell({ text: NEEDS_TOWER });
  }

  /** The start of another puzzle, with the same algorithm if that can solve it. */
  #viewOf(puzzle: AnyPuzzle): View {
    const { view } = this.player;
    const algorithms = familyOf(puzzle).algorithms(puzzle);
    const algorithm = algorithms.includes(view.algorithm) ? view.algorithm : algorithms[0];
    return { ...view, puzzle, algorithm, offset: 0n, rate: this.playback.rate };
  }

  #openPuzzle(view: View, saved: Omit<Saved, 'search'>): void {
    const { mode = 'watch', rounds = [], submission = { text: '' }, replayed = 0 } = saved;
    const place = { offset: BigInt(replayed), rate: view.rate, paused: true };
    this.notices.dropQuestion();
    this.#chosenAt = -Infinity;
    this.mode = mode;
    this.game = new Game(view.puzzle, rounds, this.#onChange);
    this.#gameLeftAt = saved.gameLeftAt === undefined ? null : BigInt(saved.gameLeftAt);
    this.check?.close();
    this.check = new Check(view.puzzle, submission, place, this.#onChange);
    this.#openPlayer(view);
  }

  #openPlayer(view: View): void {
    this.player?.close();
    this.player = new Player(this.#client, view, this.#onChange);
    this.refusal = null;
    this.player
      .run(() => this.notices.withdrawNoAnswer())
      .catch((error: unknown) => {
        if (error instanceof HanoiError && error.code === 'offset-out-of-range') {
          this.notices.report(...this.notices.problems, error.message);
          return this.#openPlayer({ ...this.player.view, offset: 0n });
        }
        this.refusal = describe(error);
        this.#onChange();
      });
    this.#onChange();
  }
}

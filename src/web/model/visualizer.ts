import type { HanoiClient } from '../../client/index.js';
import type { Playback } from '../../playback/playback.js';
import type { Player, View } from '../../playback/player.js';
import { timetableOf } from '../../protocol/timetable.js';
import type { Position } from '../../puzzle/position.js';
import { badValue } from '../../puzzle/puzzle-error.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { formatCount } from '../../puzzle/wording.js';
import type { AlgorithmName } from '../../solver/explanation.js';
import { familyOf } from '../../solver/families.js';
import { Check } from './check.js';
import { Game, roundAt, type Round } from './game.js';
import type { Submission } from './grading.js';
import { parseOffset } from './input.js';
import { Notices } from './notices.js';
import { Roster } from './roster.js';
import { formatView, parseView, type Mode } from './view.js';
import { Watch } from './watch.js';

/** The panel beside the board. `own` is the mode's default: Why, Help or List. */
export type Tab = 'own' | 'code' | 'map' | 'class';

/** A game that ended because another puzzle was chosen. */
export interface ClearedGame {
  readonly puzzle: Puzzle;
  readonly rounds: readonly Round[];
}

/** The state that a reload or Back restores, as plain JSON. A fresh link has only the `address`. */
export interface Saved {
  readonly address: string;
  readonly rounds?: readonly Round[];
  readonly clearedGames?: readonly ClearedGame[];
  readonly submission?: Submission;
  readonly replayed?: number;
  readonly showsClass?: boolean;
  /** The solver's offset when the game was last shown, in decimal. */
  readonly gameLeftAt?: string;
  /**
   * The URL of the shared run. It is needed to rejoin, because the page's URL changes on leaving
   * the run.
   */
  readonly run?: string;
}

/**
 * The whole state of the page, with a method for each of the user's actions. It does not use the
 * DOM.
 */
export class Visualizer {
  readonly client: HanoiClient;
  readonly notices: Notices;
  readonly roster: Roster;
  isEmbedded = false;
  mode: Mode = 'watch';
  tab: Tab = 'own';
  // Each mode keeps its state while another is shown.
  watch!: Watch;
  game!: Game;
  check!: Check;
  /** The cleared games, oldest first. Undo brings the last one back. */
  clearedGames: readonly ClearedGame[] = [];
  /**
   * Set while the solver plays on from a game or a list. The game, the list and the puzzle stay as
   * they are.
   */
  takeover: Watch | null = null;
  /** The puzzle that the setup last chose, and when. */
  chosen: { readonly puzzle: Puzzle; readonly at: number } | undefined;
  /** Called before the page leaves a puzzle, so that Back can return to it. */
  onLeave: (() => void) | undefined;
  /** Called before the solver takes over, so that Back can end that. */
  onTakeover: (() => void) | undefined;

  readonly #onChange: () => void;
  #gameLeftAt: string | undefined;
  /** The algorithms that the link or the user chose, latest first. */
  #algorithms: AlgorithmName[] = [];

  constructor(
    client: HanoiClient,
    saved: Saved,
    onChange: () => void,
    rows: readonly Submission[] = [],
  ) {
    this.client = client;
    this.#onChange = onChange;
    this.notices = new Notices(onChange);
    this.roster = new Roster(rows, onChange);
    this.load(saved);
  }

  get puzzle(): Puzzle {
    return this.watch.player.puzzle;
  }

  /** The mode whose moves the board shows. It is `watch` during a takeover. */
  get shown(): Mode {
    return this.takeover ? 'watch' : this.mode;
  }

  get player(): Player {
    return (this.takeover ?? this.watch).player;
  }

  get refusal(): string | null {
    return (this.takeover ?? this.watch).refusal;
  }

  get playback(): Playback {
    return this.shown === 'check' ? this.check.replay : this.player;
  }

  get position(): Position {
    return (this.shown === 'play' ? this.game : this.playback).board.position;
  }

  get saved(): Saved {
    const { mode, watch, game, check } = this;
    const rest = { watch: '', play: '&mode=play', check: `&mode=check${check.addressEnd}` };
    const tab = this.tab === 'map' || this.tab === 'code' ? `&${this.tab}=true` : '';
    const { view, timetable } = watch.player;
    const offset = mode === 'play' ? BigInt(game.round.offset) : view.offset;
    return {
      address: formatView({ ...view, offset }) + tab + rest[mode],
      rounds: game.rounds,
      clearedGames: this.clearedGames,
      submission: check.submission,
      replayed: Number(check.replay.offset),
      showsClass: this.tab === 'class',
      gameLeftAt: this.#gameLeftAt,
      run: timetable ? formatView({ ...view, ...timetable, paused: false }) : undefined,
    };
  }

  load({ address, ...saved }: Saved): void {
    const { view, mode, isEmbedded, tab, options, list, problems } = parseView(address);
    this.isEmbedded = isEmbedded;
    this.mode = mode;
    this.tab = tab;
    this.#algorithms.unshift(view.algorithm);
    const rounds = mode === 'play' ? [roundAt(view)] : [];
    this.openPuzzle(view, { rounds, submission: { ...options, text: '' }, ...saved });
    if (saved.run) this.player.timetable = timetableOf(parseView(saved.run).view);
    if (saved.showsClass) this.tab = 'class';
    this.notices.report(...problems);
    if (list !== undefined && this.check.isEmpty) void this.check.unpack(list);
  }

  /** The start of another puzzle, with the last chosen algorithm that can solve it. */
  viewOf(puzzle: Puzzle): View {
    const able = familyOf(puzzle).algorithms(puzzle);
    const algorithm = this.#algorithms.find((name) => able.includes(name)) ?? able[0];
    const { paused } = this.watch.player;
    return { puzzle, algorithm, offset: 0n, rate: this.playback.rate, paused };
  }

  openPuzzle(view: View, saved: Omit<Saved, 'address'>): void {
    const { rounds = [], clearedGames = [], submission = { text: '' }, replayed = 0 } = saved;
    const place = { offset: BigInt(replayed), rate: view.rate, paused: true };
    this.close();
    this.watch = new Watch(this.client, view, this.notices, this.#onChange);
    this.game = new Game(view.puzzle, rounds, () => this.#moveOn());
    this.clearedGames = clearedGames;
    this.#gameLeftAt = saved.gameLeftAt;
    this.check = new Check(view.puzzle, this.roster.current(submission), place, this.#onChange);
    this.roster.setPuzzle(view.puzzle);
  }

  close(): void {
    this.takeBack();
    this.watch?.player.close();
    this.check?.close();
  }

  /**
   * Switches the mode. A game continues where it was left, unless the solver has moved since, and
   * then it starts from the solver's position.
   */
  setMode(mode: Mode): void {
    this.takeBack();
    if (mode === this.mode) return;
    const { board, boardOffset, offset, remaining } = this.player;
    if (mode === 'play' && String(boardOffset) !== this.#gameLeftAt) {
      if (remaining === 0n) this.game.startOver();
      else this.game.startFrom(board.position, boardOffset);
    }
    if (this.mode === 'play') this.#gameLeftAt = String(offset);
    this.game.putBack();
    this.notices.report();
    this.playback.pause();
    this.mode = mode;
    // The map stays open between modes, except that Check opens on its text box.
    if (mode === 'check' || this.tab === 'class') this.showTab('own');
  }

  showTab(tab: Tab): void {
    this.tab = tab;
    this.#onChange();
  }

  setAlgorithm(algorithm: AlgorithmName): void {
    this.#algorithms.unshift(algorithm);
    this.watch.player.setAlgorithm(algorithm);
    this.takeover?.player.setAlgorithm(algorithm);
  }

  /** Returns the playback for a user's action on it, and clears any notice. */
  control(): Playback {
    this.#moveOn();
    return this.playback;
  }

  jump(text: string): boolean {
    return this.notices.attempt(() => {
      const offset = parseOffset('The move', text);
      const last = this.playback.totalMoves;
      // The solution's length is not known yet, so the service has to check the offset.
      if (last === null) {
        const view = { ...this.player.view, offset, paused: true, startAt: undefined };
        return (this.takeover ?? this.watch).reopen(view);
      }
      if (offset > last) throw badValue('The move', `from 0 to ${formatCount(last)}`, text);
      this.goTo(offset);
    });
  }

  goTo(offset: bigint): void {
    this.control().pause();
    this.playback.seek(offset);
  }

  /** Opens a text in Check mode, with its own reading options. */
  openList(submission: Submission): void {
    this.setMode('check');
    this.#moveOn();
    this.roster.trackDraft(submission);
    this.check.open(submission);
  }

  startTakeover(puzzle: Puzzle, offset: bigint): void {
    this.onTakeover?.();
    const view = { ...this.viewOf(puzzle), offset, paused: false };
    this.takeover = new Watch(this.client, view, this.notices, this.#onChange);
  }

  /** Ends a takeover, or cancels a request for one. */
  takeBack(): void {
    this.notices.dropQuestion();
    this.takeover?.player.close();
    this.takeover = null;
    this.#onChange();
  }

  #moveOn(): void {
    this.notices.moveOn();
    this.#onChange();
  }
}

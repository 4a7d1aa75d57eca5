import type { Player } from '../../../playback/player.js';
import { shortestPlan, type Plan } from '../../../solver/classic/plan.js';
import type { ClassicAlgorithm } from './listings.js';
import { stopsAt, type PlacedStop } from './stops.js';

/** Steps through a listing by line. The player makes each move as its line is run. */
export class LineStepper {
  readonly #player: Player;
  readonly #plan: Plan;
  readonly #onChange: () => void;
  /**
   * The stop that the user stepped to. It is forgotten when the player's offset or algorithm
   * changes.
   */
  #chosen: { algorithm: string; offset: bigint; index: number } | undefined;

  /** The player's puzzle must be the classic one. */
  constructor(player: Player, onChange: () => void) {
    this.#player = player;
    this.#plan = shortestPlan(player.puzzle.from, player.puzzle.to);
    this.#onChange = onChange;
  }

  /** The current stop. During playback, it is the line of the move just made. */
  get stop(): PlacedStop {
    const { paused, explained } = this.#player;
    if (!paused) this.#chosen = undefined;
    if (!paused && explained) return this.#stopsAt(explained.move.number - 1n).at(-1) as PlacedStop;
    return this.#stopsAt(this.#offset)[this.#index] as PlacedStop;
  }

  get canGoBack(): boolean {
    return this.#offset > 0n || this.#index > 0;
  }

  get canGoOn(): boolean {
    return this.stop.line !== undefined;
  }

  next(): void {
    this.#player.pause();
    if (this.#index < this.#stopsAt(this.#offset).length - 1) return this.#choose(this.#index + 1);
    if (!this.canGoOn) return;
    this.#player.stepForward();
    this.#choose(0);
  }

  previous(): void {
    this.#player.pause();
    if (this.#index > 0) return this.#choose(this.#index - 1);
    if (!this.canGoBack) return;
    this.#player.stepBack();
    this.#choose(this.#stopsAt(this.#offset).length - 1);
  }

  /** A link's offset may be past the end, until the service has refused it. */
  get #offset(): bigint {
    const { offset } = this.#player;
    return offset < this.#plan.length ? offset : this.#plan.length;
  }

  /**
   * The index of the current stop. Unless the user has stepped, it is the first line at offset 0,
   * and otherwise the line of the next move.
   */
  get #index(): number {
    const chosen = this.#chosen;
    const offset = this.#offset;
    if (chosen?.offset === offset && chosen.algorithm === this.#player.algorithm) {
      return chosen.index;
    }
    this.#chosen = undefined;
    return offset === 0n ? 0 : this.#stopsAt(offset).length - 1;
  }

  #choose(index: number): void {
    this.#chosen = { algorithm: this.#player.algorithm, offset: this.#offset, index };
    this.#onChange();
  }

  #stopsAt(offset: bigint): PlacedStop[] {
    return stopsAt(this.#player.algorithm as ClassicAlgorithm, this.#plan, offset);
  }
}

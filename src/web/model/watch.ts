import { HanoiError, type HanoiClient } from '../../client/index.js';
import { Player, type View } from '../../playback/player.js';
import { describe, type Notices } from './notices.js';

/** The state of Watch mode: the player for one puzzle. */
export class Watch {
  player!: Player;
  /** Why the service will not solve this puzzle. It can still be played by hand. */
  refusal: string | null = null;

  readonly #client: HanoiClient;
  readonly #notices: Notices;
  readonly #onChange: () => void;

  constructor(client: HanoiClient, view: View, notices: Notices, onChange: () => void) {
    this.#client = client;
    this.#notices = notices;
    this.#onChange = onChange;
    this.reopen(view);
  }

  reopen(view: View): void {
    const notices = this.#notices;
    this.player?.close();
    this.player = new Player(this.#client, view, this.#onChange);
    this.refusal = null;
    this.player
      .run(() => notices.withdrawNoAnswer())
      .catch((error: unknown) => {
        if (error instanceof HanoiError && error.code === 'offset-out-of-range') {
          notices.report(...notices.problems, error.message);
          return this.reopen({ ...this.player.view, offset: 0n });
        }
        this.refusal = describe(error);
        this.#onChange();
      });
    this.#onChange();
  }
}

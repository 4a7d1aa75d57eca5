// What surrounds the board while a person plays.
import type { VNode } from 'preact';
import { formatCount } from '../../puzzle/wording.js';
import type { Game } from '../model/game.js';
import type { Visualizer } from '../model/visualizer.js';

export function Score({ game }: { game: Game }): VNode {
  return (
    <div class="progress">
      <p class="count">
        Your moves <strong>{formatCount(game.moves.length)}</strong>
      </p>
    </div>
  );
}

export function HandControls({ visualizer, game }: { visualizer: Visualizer; game: Game }): VNode {
  const tone = game.fault ? 'fault' : game.isSolved ? 'solved' : '';
  return (
    <div class="hand">
      <p class={`message ${tone}`} role="status">
        {game.message}
      </p>
      <div class="row">
        <button
          class="primary"
          title="Hint (H)"
          aria-disabled={game.isSolved}
          onClick={() => void visualizer.hint()}
        >
          Hint
        </button>
        <button
          title="Undo (U)"
          aria-disabled={game.moves.length === 0}
          onClick={() => game.undo()}
        >
          Undo
        </button>
        <button onClick={() => game.startOver()}>Start over</button>
        <button aria-disabled={game.isSolved} onClick={() => void visualizer.handOver()}>
          Solve from here
        </button>
      </div>
    </div>
  );
}

export function Rules(): VNode {
  return (
    <section class="card rules" aria-labelledby="rules">
      <h2 id="rules">How to play</h2>
      <p>
        Bring every disk to its outline. Move one at a time, from the top of a peg, and never onto a
        smaller disk.
      </p>
      <dl>
        <dt>
          <kbd>A</kbd> <kbd>B</kbd> <kbd>C</kbd>
        </dt>
        <dd>Lift from a peg, or drop on it</dd>
        <dt>
          <kbd>Esc</kbd>
        </dt>
        <dd>Put the disk back</dd>
        <dt>
          <kbd>H</kbd>
        </dt>
        <dd>Hint</dd>
        <dt>
          <kbd>U</kbd>
        </dt>
        <dd>Undo</dd>
      </dl>
    </section>
  );
}

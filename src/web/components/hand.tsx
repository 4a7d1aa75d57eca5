// The score, the buttons and the help for playing by hand.
import type { VNode } from 'preact';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { rulesOf } from '../../puzzle/rules.js';
import { formatCount, plural } from '../../puzzle/wording.js';
import type { Game } from '../model/game.js';
import { giveHint, handOver } from '../model/help.js';
import { undo } from '../model/setup.js';
import type { Visualizer } from '../model/visualizer.js';

export function Score({ game }: { game: Game }): VNode {
  const { moves, offset } = game.round;
  return (
    <div class="progress">
      <p class="count">
        Your moves <strong>{formatCount(moves.length)}</strong>
      </p>
      {offset !== '0' && <p>after the solver's {plural(BigInt(offset), 'move')}</p>}
    </div>
  );
}

export function HandControls({ visualizer }: { visualizer: Visualizer }): VNode {
  const { game, notices, player, puzzle, clearedGames } = visualizer;
  const hasClearedGame = clearedGames.length > 0;
  return (
    <div class="hand">
      <p class={`message ${toneOf(game)}`} role="status">
        {game.fault ??
          (game.held ? null : notices.waiting) ??
          game.message(player.best, hasClearedGame)}
      </p>
      <div class="row">
        <button
          class="primary"
          title={`Hint (${hintKey(puzzle)})`}
          aria-disabled={game.isSolved}
          onClick={() => void giveHint(visualizer)}
        >
          Hint
        </button>
        <button
          title="Undo (U)"
          aria-disabled={!game.canUndo && !hasClearedGame}
          onClick={() => undo(visualizer)}
        >
          Undo
        </button>
        <button onClick={() => visualizer.game.startOver()}>Start over</button>
        <button aria-disabled={game.isSolved} onClick={() => void handOver(visualizer)}>
          Solve from here
        </button>
      </div>
    </div>
  );
}

export function HowToPlay({ visualizer: { puzzle } }: { visualizer: Visualizer }): VNode {
  return (
    <>
      <h2 id="panel">How to play</h2>
      <p>
        Bring every disk to its outline. Move one at a time, from the top of a peg, and never onto a
        smaller disk. {puzzle.rules && 'A disk may only follow an arrow under the board.'}
      </p>
      <dl class="keys">
        <dt>
          <kbd>A</kbd> to <kbd>{rulesOf(puzzle).pegs.at(-1)}</kbd>
        </dt>
        <dd>Lift from a peg, or drop on it</dd>
        <dt>
          <kbd>Esc</kbd>
        </dt>
        <dd>Put the disk back</dd>
        <dt>
          <kbd>{hintKey(puzzle)}</kbd>
        </dt>
        <dd>Hint</dd>
        <dt>
          <kbd>U</kbd>
        </dt>
        <dd>Undo, also after Start over or a new puzzle</dd>
      </dl>
    </>
  );
}

function toneOf({ fault, isSolved }: Game): string {
  if (fault) return 'fault';
  return isSolved ? 'solved' : '';
}

function hintKey(puzzle: Puzzle): string {
  return rulesOf(puzzle).pegs.includes('H') ? '?' : 'H';
}

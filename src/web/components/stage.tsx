// The count, the board and the controls, which always fit the window together.
import type { VNode } from 'preact';
import { flightMs } from '../../playback/speed.js';
import type { Visualizer } from '../model/visualizer.js';
import { BoardView, type BoardProps } from './board/board.js';
import { CheckStatus } from './check/check-status.js';
import { HandControls, Score } from './hand.js';
import { Progress } from './progress.js';
import { PlaybackControls } from './playback-controls.js';
import { RunStatus } from './together/run-status.js';

const HAND_FLIGHT_MS = 220;

export function Stage({ visualizer }: { visualizer: Visualizer }): VNode {
  const { shown, game, playback, player } = visualizer;
  const outage = shown === 'check' ? null : player.outage;
  return (
    <section class="card stage" aria-label="Board">
      {shown === 'play' ? <Score game={game} /> : <Progress visualizer={visualizer} />}
      <div class="live" role="status">
        {outage && <p class="outage">{outage}</p>}
        {!outage && shown === 'watch' && player.isSearching && (
          <p class="working">Searching for a shortest solution…</p>
        )}
      </div>
      <BoardView
        puzzle={playback.puzzle}
        {...(shown === 'play' ? gameBoard(visualizer) : playbackBoard(visualizer))}
      />
      <Controls visualizer={visualizer} />
    </section>
  );
}

function Controls({ visualizer }: { visualizer: Visualizer }): VNode {
  const { shown, takeover, refusal } = visualizer;
  if (shown === 'play') return <HandControls visualizer={visualizer} />;
  return (
    <>
      {shown === 'check' && <CheckStatus visualizer={visualizer} />}
      {takeover && <WayBack visualizer={visualizer} />}
      {shown === 'watch' && !refusal && <RunStatus player={visualizer.player} />}
      {shown === 'watch' && refusal ? (
        <p class="message fault" role="alert">
          {refusal}
        </p>
      ) : (
        <PlaybackControls visualizer={visualizer} />
      )}
    </>
  );
}

function WayBack({ visualizer }: { visualizer: Visualizer }): VNode {
  const own = visualizer.mode === 'play' ? 'game' : 'list';
  return (
    <div class="row status">
      <p class="message muted" role="status">
        The solver took over.
      </p>
      <button onClick={() => visualizer.takeBack()}>Back to your {own}</button>
    </div>
  );
}

function gameBoard({ game }: Visualizer): Omit<BoardProps, 'puzzle'> {
  const { board, hint, round } = game;
  return {
    position: board.position,
    flightMs: HAND_FLIGHT_MS,
    moving: (hint?.move ?? round.moves.at(-1))?.disk,
    marked: hint?.move,
    game,
  };
}

function playbackBoard({ shown, check, playback }: Visualizer): Omit<BoardProps, 'puzzle'> {
  const { board, lastMove, rate, paused } = playback;
  const illegal = shown === 'check' ? check.illegal : undefined;
  const duration = flightMs(rate, paused);
  return {
    position: board.position,
    flightMs: duration,
    // At high speed the highlight would only flicker.
    moving: duration > 0 ? lastMove?.move.disk : undefined,
    marked: illegal,
    isIllegal: illegal !== undefined,
  };
}

// The count, the board and the controls, which always fit the window together.
import type { VNode } from 'preact';
import { flightMs } from '../../playback/speed.js';
import type { Visualizer } from '../model/visualizer.js';
import { Board, type BoardProps } from './board/board.js';
import { CheckStatus } from './check/check-status.js';
import { HandControls, Score } from './hand.js';
import { Progress } from './progress.js';
import { PlaybackControls } from './playback-controls.js';

const HAND_FLIGHT_MS = 220;

export function Stage({ visualizer }: { visualizer: Visualizer }): VNode {
  const { mode, game, playback, player } = visualizer;
  const outage = mode === 'check' ? null : player.outage;
  return (
    <section class="card stage" aria-label="Board">
      {mode === 'play' ? <Score game={game} /> : <Progress visualizer={visualizer} />}
      <div class="live" role="status">
        {outage && <p class="outage">{outage}</p>}
      </div>
      <Board
        puzzle={playback.puzzle}
        {...(mode === 'play' ? gameBoard(visualizer) : playbackBoard(visualizer))}
      />
      <Controls visualizer={visualizer} />
    </section>
  );
}

function Controls({ visualizer }: { visualizer: Visualizer }): VNode {
  const { mode, check, refusal } = visualizer;
  if (mode === 'play') return <HandControls visualizer={visualizer} />;
  if (mode === 'watch' && refusal) {
    return (
      <p class="message fault" role="alert">
        {refusal}
      </p>
    );
  }
  return (
    <>
      {mode === 'check' && <CheckStatus check={check} />}
      <PlaybackControls visualizer={visualizer} />
    </>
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

function playbackBoard({ mode, check, playback }: Visualizer): Omit<BoardProps, 'puzzle'> {
  const { board, lastMove, rate, paused } = playback;
  const illegal = mode === 'check' && check.isAtFault ? check.report?.illegal : undefined;
  const duration = flightMs(rate, paused);
  return {
    position: board.position,
    flightMs: duration,
    // At speed the mark would only flicker.
    moving: duration > 0 ? lastMove?.move.disk : undefined,
    marked: illegal,
    isIllegal: illegal !== undefined,
  };
}

import type { VNode } from 'preact';
import { lastMoves } from '../../playback/recent.js';
import { flightMs } from '../../playback/speed.js';
import type { Visualizer } from '../model/visualizer.js';
import { Board } from './board/board.js';
import { HandControls, Rules, Score } from './hand.js';
import { Notices } from './notices.js';
import { Progress } from './progress.js';
import { RecentMoves } from './recent-moves.js';
import { Setup } from './setup.js';
import { Transport } from './transport.js';
import { Why } from './why/why.js';

const HAND_FLIGHT_MS = 220;

export function App({ visualizer }: { visualizer: Visualizer }): VNode {
  const { player, game } = visualizer;
  return (
    <>
      <header class="masthead">
        <h1>Tower of Hanoi</h1>
        <div class="segments" role="group" aria-label="Who plays">
          <button aria-pressed={!game} onClick={() => visualizer.watch()}>
            Watch
          </button>
          <button aria-pressed={!!game} onClick={() => visualizer.playByHand()}>
            Play it yourself
          </button>
        </div>
        <a href="docs">API</a>
      </header>
      <main>
        <Notices visualizer={visualizer} />
        <Setup visualizer={visualizer} />
        <section class="card stage" aria-label="Board">
          {game ? <Score game={game} /> : <Progress player={player} />}
          <Board
            position={(game ?? player).board.position}
            goal={player.puzzle.to}
            flightMs={game ? HAND_FLIGHT_MS : flightMs(player.rate, player.paused)}
            game={game}
          >
            {game ? (
              <HandControls visualizer={visualizer} game={game} />
            ) : (
              <Transport visualizer={visualizer} />
            )}
          </Board>
        </section>
        <div class="aside">
          {game ? <Rules /> : <Why player={player} />}
          <RecentMoves
            moves={game ? lastMoves(game.moves, 0n) : player.recent}
            disks={player.puzzle.disks}
          />
        </div>
      </main>
    </>
  );
}

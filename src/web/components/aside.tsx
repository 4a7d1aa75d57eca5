import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { lastMoves } from '../../playback/recent.js';
import { rulesOf } from '../../puzzle/rules.js';
import { MAP_PEGS } from '../model/map.js';
import type { Mode, Visualizer } from '../model/visualizer.js';
import { CheckPanel } from './check/check-panel.js';
import { HowToPlay } from './hand.js';
import { PositionMap } from './position-map.js';
import { RecentMoves } from './recent-moves.js';
import { Why } from './why/why.js';

const TABS: Record<Mode, string> = { watch: 'Why', play: 'Help', check: 'List' };

/** Beside the board: the mode's own panel or the map, and the recent moves. */
export function Aside({ visualizer }: { visualizer: Visualizer }): VNode {
  const { mode, puzzle, game, playback } = visualizer;
  const [mapOpenedIn, setMapOpenedIn] = useState<Mode | null>(null);
  // The map stays open from mode to mode, except into Check, which needs its box first.
  const wantsMap = mode === 'check' ? mapOpenedIn === 'check' : mapOpenedIn !== null;
  const hasMap = rulesOf(puzzle).pegs.length === MAP_PEGS;
  return (
    <div class="aside">
      <section class="card panel" aria-labelledby="panel">
        {hasMap && (
          <div class="segments tabs" role="group" aria-label="Panel">
            <button aria-pressed={!wantsMap} onClick={() => setMapOpenedIn(null)}>
              {TABS[mode]}
            </button>
            <button aria-pressed={wantsMap} onClick={() => setMapOpenedIn(mode)}>
              Map
            </button>
          </div>
        )}
        {hasMap && wantsMap ? (
          <PositionMap visualizer={visualizer} />
        ) : (
          <Panel visualizer={visualizer} />
        )}
      </section>
      <RecentMoves
        moves={mode === 'play' ? lastMoves(game.round.moves, 0n) : playback.recent}
        disks={puzzle.disks}
      />
    </div>
  );
}

function Panel({ visualizer }: { visualizer: Visualizer }): VNode {
  switch (visualizer.mode) {
    case 'watch':
      return <Why visualizer={visualizer} />;
    case 'play':
      return <HowToPlay puzzle={visualizer.puzzle} />;
    case 'check':
      return <CheckPanel visualizer={visualizer} />;
  }
}

import type { VNode } from 'preact';
import { lastMoves } from '../../playback/recent.js';
import { CLASSIC, rulesOf } from '../../puzzle/rules.js';
import { MAP_PEGS } from '../model/map.js';
import type { Mode } from '../model/view.js';
import type { Tab, Visualizer } from '../model/visualizer.js';
import { ClassPanel } from './check/class-panel.js';
import { Verdict } from './check/findings.js';
import { ListPanel } from './check/list-panel.js';
import { ListTools } from './check/list-tools.js';
import { HowToPlay } from './hand.js';
import { PositionMap } from './position-map.js';
import { RecentMoves } from './recent-moves.js';
import { Code } from './why/code.js';
import { Why } from './why/why.js';

interface Props {
  visualizer: Visualizer;
}

type Panel = readonly [tab: Tab, label: string, view: (props: Props) => VNode];

const OWN_PANELS: Record<Mode, Panel> = {
  watch: ['own', 'Why', Why],
  play: ['own', 'Help', HowToPlay],
  check: ['own', 'List', ListPanel],
};

/** Beside the board: one of the panels, and the recent moves. */
export function Aside({ visualizer }: Props): VNode {
  const { mode, shown, puzzle, game, check, playback } = visualizer;
  // A list stays in sight while the solver finishes it.
  const own = OWN_PANELS[mode === 'check' ? mode : shown];
  const panels = [own];
  if (mode === 'check' && (visualizer.roster.rows.length > 0 || visualizer.roster.lastChange)) {
    panels.unshift(['class', 'Class', ClassPanel]);
  }
  const isClassic = rulesOf(puzzle) === CLASSIC;
  if (own === OWN_PANELS.watch && isClassic) panels.push(['code', 'Code', Code]);
  if (rulesOf(puzzle).pegs.length === MAP_PEGS) panels.push(['map', 'Map', PositionMap]);
  const [open, , View] = panels.find(([tab]) => tab === visualizer.tab) ?? own;
  const showsList = mode === 'check' && open !== 'map';
  // The reason for a refusal appears only in this panel, so it is shown on the Map tab too.
  const showsFindings = showsList || (mode === 'check' && check.report?.isRefused);
  return (
    <div class="aside">
      <section class="card panel" aria-labelledby="panel">
        {panels.length > 1 && (
          <div class="segments tabs" role="group" aria-label="Panel">
            {panels.map(([tab, label]) => (
              <button key={tab} aria-pressed={tab === open} onClick={() => visualizer.showTab(tab)}>
                {label}
              </button>
            ))}
          </div>
        )}
        <View visualizer={visualizer} />
        {showsFindings && <Verdict visualizer={visualizer} />}
        {showsList && <ListTools visualizer={visualizer} />}
      </section>
      <RecentMoves
        moves={shown === 'play' ? lastMoves(game.round.moves, 0n) : playback.recent}
        disks={puzzle.disks}
      />
    </div>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Position } from '../../../client/index.js';
import { PEGS } from '../../../puzzle/peg.js';
import type { Game } from '../../model/game.js';
import {
  above,
  diskWidth,
  pegHeight,
  spotsOf,
  thickness,
  type Spot,
} from '../../model/geometry.js';
import { shade } from '../disk-chip.js';
import { describePeg, PegButtons } from './peg-buttons.js';
import { Plinth } from './plinth.js';
import { translation, useFlight } from './use-flight.js';

/** With more disks than this, each is too thin for a gap and an outline. */
const MAX_ROOMY_DISKS = 20;

interface Props {
  position: Position;
  goal: Position;
  flightMs: number;
  game: Game | null;
  /** The controls, which stay in sight with the plinth when the board is taller than the window. */
  children: ComponentChildren;
}

/** Draws a position. Playing, seeking and moving by hand all just change that. */
export function Board({ position, goal, flightMs, game, children }: Props): VNode {
  const disks = position.length;
  const [dragged, setDragged] = useState<Spot | null>(null);
  const spots = spotsOf(position);
  if (game?.held) spots[(game.board.top(game.held) ?? 0) - 1] = dragged ?? above(game.held, disks);

  const layer = useRef<HTMLDivElement>(null);
  useFlight(layer, spots, dragged ? 0 : flightMs);

  // A link to a tall board would otherwise open on bare rods, with the disks below the window.
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (disks > MAX_ROOMY_DISKS) root.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  const place = (spot: Spot, index: number): Record<string, string | number> => ({
    ...shade({ disk: index + 1, disks }),
    '--width': diskWidth(index + 1, disks),
    translate: translation(spot),
  });

  return (
    <div
      ref={root}
      class={disks > MAX_ROOMY_DISKS ? 'board crowded' : 'board'}
      style={{ '--disks': disks, '--thickness': thickness(disks), '--peg': pegHeight(disks) }}
    >
      <div
        class="scene"
        role="img"
        aria-label={PEGS.map((peg) => describePeg(position, peg)).join('. ')}
      >
        {PEGS.map((peg) => (
          <div key={peg} class="rod" style={{ left: `${above(peg, disks).x}%` }} />
        ))}
        {spotsOf(goal).map((spot, index) => (
          <div class="ghost shaded" style={place(spot, index)} />
        ))}
        <div ref={layer}>
          {spots.map((spot, index) => (
            <div class="disk shaded" style={place(spot, index)}>
              {index + 1}
            </div>
          ))}
        </div>
      </div>
      {game && <PegButtons game={game} onDrag={setDragged} />}
      <div class="footing">
        <Plinth goal={goal} />
        <div class="controls">{children}</div>
      </div>
    </div>
  );
}

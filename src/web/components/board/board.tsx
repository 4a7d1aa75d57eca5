import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Attempt } from '../../../puzzle/board.js';
import { toStacks, type Position } from '../../../puzzle/position.js';
import type { Puzzle } from '../../../puzzle/puzzle.js';
import { rulesOf } from '../../../puzzle/rules.js';
import type { Game } from '../../model/game.js';
import { Geometry, type Spot } from '../../model/geometry.js';
import { shade } from '../disk-chip.js';
import { Arrows } from './arrows.js';
import { describePeg, PegButtons } from './peg-buttons.js';
import { Base } from './base.js';
import { translation, useFlight } from './use-flight.js';

/**
 * When disks are too thin for a label each, a stack of this height also gets one on its bottom
 * disk.
 */
const TALL_STACK = 6;

export interface BoardProps {
  puzzle: Puzzle;
  position: Position;
  flightMs: number;
  /** The disk to highlight. */
  moving?: number;
  /** A move whose pegs are marked: a hint, or an illegal move. */
  marked?: Attempt;
  isIllegal?: boolean;
  game?: Game;
}

/** Draws a position in whatever room it is given, and animates a disk that has changed place. */
export function BoardView(props: BoardProps): VNode {
  const { puzzle, position, flightMs, marked, isIllegal, game } = props;
  const { disks } = puzzle;
  const rules = rulesOf(puzzle);
  const { pegs } = rules;
  const layout = new Geometry(disks, pegs);
  const stacks = toStacks(position, pegs);

  const [dragged, setDragged] = useState<Spot | null>(null);
  const spots = layout.spots(position);
  const pegNamed = (name?: string | null): (typeof pegs)[number] | undefined =>
    pegs.find((peg) => peg === name);
  // A held disk hovers over its own peg. An illegal move's disk hovers over the peg that it was
  // sent to.
  const source = pegNamed(isIllegal ? marked?.from : game?.held);
  // If an illegal move names a disk that is not on top, that disk is highlighted and nothing is
  // lifted.
  const named = isIllegal ? marked?.disk : undefined;
  const isLiftable = source && (named === undefined || named === stacks[source].at(-1));
  const lifted = isLiftable ? stacks[source].pop() : undefined;
  if (source && lifted) {
    spots[lifted - 1] = dragged ?? layout.above((isIllegal && pegNamed(marked?.to)) || source);
  }

  const scene = useRef<HTMLDivElement>(null);
  useFlight(scene, layout, spots, dragged ? 0 : flightMs);

  const moving = lifted ?? named ?? props.moving;
  const tops = pegs.map((peg) => stacks[peg].at(-1));
  const bottoms = pegs.map((peg) => (stacks[peg].length < TALL_STACK ? 0 : stacks[peg][0]));
  function roleOf(disk: number): string {
    if (disk === moving) return 'moving';
    if (tops.includes(disk)) return 'top';
    return bottoms.includes(disk) ? 'bottom' : '';
  }

  const styleAt = (spot: Spot, index: number): Record<string, string | number> => ({
    ...shade({ disk: index + 1, disks }),
    '--width': layout.width(index + 1),
    translate: translation(spot),
  });

  return (
    <div
      class={isIllegal ? 'board illegal' : 'board'}
      style={{ '--pegs': pegs.length, '--thickness': layout.thickness, '--peg': layout.pegHeight }}
    >
      <div class="columns">
        {pegs.map((peg) => (
          <div>
            {marked?.from === peg && <span class="tag">From</span>}
            {marked?.to === peg && <span class="tag">To</span>}
          </div>
        ))}
      </div>
      <div class="air">
        <div
          ref={scene}
          class="scene"
          role="img"
          aria-label={pegs.map((peg) => describePeg(position, peg, pegs)).join('. ')}
        >
          {pegs.map((peg) => (
            <div key={peg} class="rod" style={{ left: `${layout.above(peg).x}%` }} />
          ))}
          {layout.spots(puzzle.to).map((spot, index) => (
            <div class="ghost shaded" style={styleAt(spot, index)}>
              <b />
            </div>
          ))}
          <div>
            {spots.map((spot, index) => (
              <div class={`disk shaded ${roleOf(index + 1)}`} style={styleAt(spot, index)}>
                <b>
                  <span>{index + 1}</span>
                </b>
              </div>
            ))}
          </div>
        </div>
      </div>
      <Base goal={puzzle.to} pegs={pegs} />
      {puzzle.rules && <Arrows rules={rules} />}
      {game && <PegButtons game={game} layout={layout} scene={scene} onDrag={setDragged} />}
    </div>
  );
}

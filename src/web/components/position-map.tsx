import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { PEGS } from '../../puzzle/peg.js';
import { rulesOf } from '../../puzzle/rules.js';
import {
  allVertices,
  exitsOf,
  MAP_DISKS,
  vertexOf,
  pointOf,
  solutionSteps,
  stepsOf,
  vertexAfter,
  type Vertex,
  type MapStep,
} from '../model/map.js';
import type { Visualizer } from '../model/visualizer.js';

const SIDE = 300;
const HEIGHT = 260;
const MARGIN = 20;

export function PositionMap({ visualizer }: { visualizer: Visualizer }): VNode {
  const { mode, puzzle, game, check, position: here } = visualizer;
  const disks = Math.min(puzzle.disks, MAP_DISKS);

  const ground = useMemo(() => {
    const rules = rulesOf(puzzle);
    const triangles = allVertices(disks - 1).map((vertex) => PEGS.map((peg) => vertex + peg));
    const moves = allVertices(disks).flatMap((vertex) =>
      exitsOf(vertex, rules).map(({ to }) => [vertex, to]),
    );
    return (
      <>
        <path class="land" d={pathOf(triangles)} />
        <path class="roads" d={pathOf(moves)} />
        <path class="way" d={pathOf(solutionSteps(puzzle))} />
      </>
    );
  }, [puzzle]);

  const [start, moves] =
    mode === 'play' ? [game.round.start, game.round.moves] : [puzzle.from, check.replay.moves];
  const trail = useMemo(() => pathOf(stepsOf(start, moves)), [start, moves, moves.length]);
  const flag =
    mode === 'check' ? check.report?.flags.find(({ kind }) => kind === 'wasted') : undefined;
  const wasted = useMemo(
    () => flag && centreOf(vertexAfter(start, moves.slice(0, flag.offset))),
    [flag],
  );

  return (
    <>
      <h2 id="panel">Every position</h2>
      <svg
        class="map"
        style={{ '--depth': disks }}
        viewBox={`${-MARGIN} ${-MARGIN - 4} ${SIDE + 2 * MARGIN} ${HEIGHT + 2 * MARGIN + 8}`}
        role="img"
        aria-label={`A Sierpinski triangle of positions. The board is at ${here}.`}
      >
        {ground}
        {mode !== 'watch' && <path class="trail" d={trail} />}
        {PEGS.map((peg) => {
          const { cx, cy } = centreOf(peg);
          return (
            <text x={cx} y={peg === 'B' ? cy - 12 : cy + 22}>
              {peg}
            </text>
          );
        })}
        <circle class="goal" r={8} {...centreOf(vertexOf(puzzle.to))} />
        <circle class="here" r={6} {...centreOf(vertexOf(here))} />
        {wasted && <path class="wasted" d={`M${wasted.cx} ${wasted.cy - 3}l-9 -16h18z`} />}
      </svg>
      <ul class="legend">
        <li class="here">Now</li>
        <li class="goal">Goal</li>
        <li class="way">Solution</li>
        {mode !== 'watch' && <li class="trail">{mode === 'play' ? 'Your game' : 'The list'}</li>}
        {wasted && <li class="wasted">First wasted move</li>}
      </ul>
      <p class="muted">
        {puzzle.disks > disks
          ? `Each point is a position of the ${disks} largest disks, and each line a move of one of them.`
          : 'Each point is a position, and each line a move. The corners are the three towers.'}
      </p>
    </>
  );
}

function centreOf(vertex: Vertex): { cx: number; cy: number } {
  const { x, y } = pointOf(vertex);
  return { cx: x * SIDE, cy: (1 - y) * HEIGHT };
}

function pathOf(lines: readonly (MapStep | Vertex[])[]): string {
  const coordinates = (vertex: Vertex): string => {
    const { cx, cy } = centreOf(vertex);
    return `${cx.toFixed(1)} ${cy.toFixed(1)}`;
  };
  return lines.map((vertices) => `M${vertices.map(coordinates).join('L')}`).join('');
}

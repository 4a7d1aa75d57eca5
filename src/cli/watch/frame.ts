import { formatMove } from '../../puzzle/move.js';
import { PEGS } from '../../puzzle/peg.js';
import { towerPeg } from '../../puzzle/position.js';
import { formatCount, plural } from '../../puzzle/wording.js';
import type { Screen } from './terminal.js';
import { drawTowers, GOAL_MARK, type Flight } from './towers.js';
import type { View } from './view.js';

const KEYS = 'space pause   → step   ← back   + - speed   r restart   q quit';
const LONGEST_FLIGHT_MS = 450;
const SHORTEST_FLIGHT_MS = 120;

/** The lines of one frame. They always fit the screen. */
export function drawFrame(view: View, caption: string, screen: Screen, now: number): string[] {
  const fit = (line: string): string =>
    line.length > screen.columns ? `${line.slice(0, screen.columns - 1)}…` : line;
  const goal = towerPeg(view.puzzle.to) ?? view.puzzle.to;
  const title = fit(`${plural(view.puzzle.disks, 'disk')} to ${goal} (${caption})`);
  const status = [
    `${formatCount(view.offset)} of ${plural(view.totalMoves, 'move')}`,
    [stateOf(view), view.last && formatMove(view.last.move)].filter(Boolean).join(' · '),
    KEYS,
  ].map(fit);

  const room = { ...screen, rows: screen.rows - status.length - 1 };
  const towers =
    drawTowers(view, flightOf(view, now), room) ?? listPegs(view, screen.columns).map(fit);
  const lines = [title, ...towers, ...status];
  return lines.length <= screen.rows ? lines : lines.slice(1, screen.rows + 1);
}

function stateOf({ isConnected, offset, totalMoves, paused, rate }: View): string {
  if (!isConnected) return 'Connection lost, retrying';
  if (offset === totalMoves) return 'Solved';
  const speed = rate === 'max' ? 'full speed' : `${plural(rate, 'move')} a second`;
  return `${paused ? 'Paused' : 'Playing'}, ${speed}`;
}

function flightOf({ last, paused, rate }: View, now: number): Flight | undefined {
  const betweenMoves = paused ? Infinity : rate === 'max' ? 0 : 1000 / rate;
  const duration = Math.min(LONGEST_FLIGHT_MS, 0.8 * betweenMoves);
  if (!last || duration < SHORTEST_FLIGHT_MS || now - last.at >= duration) return undefined;
  return { move: last.move, progress: (now - last.at) / duration };
}

/** For a window too small for the towers: a line per peg, keeping the top, where the moves are. */
function listPegs({ board, puzzle }: View, columns: number): string[] {
  return PEGS.map((peg) => {
    const label = `${peg} ${peg === towerPeg(puzzle.to) ? GOAL_MARK : '  '} |`;
    const disks = board.stacks[peg].map((disk) => ` ${disk}`).join('');
    const room = Math.max(2, columns - label.length);
    return label + (disks.length > room ? `…${disks.slice(1 - room).replace(/^\d+/, '')}` : disks);
  });
}

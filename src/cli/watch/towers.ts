import type { Move } from '../../puzzle/move.js';
import { PEGS, type Peg } from '../../puzzle/peg.js';
import { towerPeg } from '../../puzzle/position.js';
import type { Screen } from './terminal.js';
import type { View } from './view.js';

export const GOAL_MARK = '^^';

/** A move that the board has made already, and the picture is still making. */
export interface Flight {
  readonly move: Move;
  /** From 0 to 1. */
  readonly progress: number;
}

const BLACK = 16;
const DISK_COLORS = [203, 209, 221, 149, 79, 75, 141, 211];

/** A row for disks to cross in, and the tips of the pegs. */
const HEADROOM = 2;
/** The base, the letters and the goal's mark. */
const FOOTING = 3;
const LEAST_REACH = 3;

/** Undefined when they do not fit. */
export function drawTowers(
  { board, puzzle }: View,
  flight: Flight | undefined,
  screen: Screen,
): string[] | undefined {
  const baseRow = HEADROOM + puzzle.disks;
  // Half of a peg's width. Disks share widths when there is no room for one each.
  const reach = Math.min(puzzle.disks + 2, Math.floor(screen.columns / 6));
  if (baseRow + FOOTING > screen.rows || reach < LEAST_REACH) return undefined;

  const grid = Array.from({ length: baseRow + FOOTING }, () => Array<string>(6 * reach).fill(' '));
  const centreOf = (peg: Peg): number => (2 * PEGS.indexOf(peg) + 1) * reach;
  const rowOf = (level: number): number => baseRow - 1 - level;

  function put(
    row: number,
    centre: number,
    text: string,
    paint = (cell: string): string => cell,
  ): void {
    const left = Math.round(centre) - Math.ceil(text.length / 2);
    grid[Math.round(row)]?.splice(left, text.length, ...text.split('').map(paint));
  }

  function putDisk(disk: number, row: number, centre: number): void {
    const width = 2 + 2 * Math.ceil((disk * (reach - 2)) / puzzle.disks);
    const label = String(disk);
    const text = label.padStart(Math.floor((width + label.length) / 2), '=').padEnd(width, '=');
    put(row, centre, text, screen.hasColor ? (cell): string => paintDisk(disk, cell) : undefined);
  }

  for (const peg of PEGS) {
    const centre = centreOf(peg);
    for (let row = 1; row < baseRow; row++) put(row, centre, '||');
    put(baseRow, centre, '─'.repeat(2 * reach));
    put(baseRow + 1, centre, peg);
    if (peg === towerPeg(puzzle.to)) put(baseRow + 2, centre, GOAL_MARK);
    board.stacks[peg].forEach((disk, level) => {
      if (disk !== flight?.move.disk) putDisk(disk, rowOf(level), centre);
    });
  }

  if (flight) {
    const { disk, from, to } = flight.move;
    // A third of the time each to lift, to cross and to drop.
    const part = (index: number): number => Math.min(1, Math.max(0, 3 * flight.progress - index));
    const lifted = rowOf(board.stacks[from].length) * (1 - part(0));
    const dropped = rowOf(board.stacks[to].length - 1) * part(2);
    putDisk(disk, lifted + dropped, centreOf(from) + (centreOf(to) - centreOf(from)) * part(1));
  }
  return grid.map((cells) => cells.join('').trimEnd());
}

function paintDisk(disk: number, cell: string): string {
  const color = DISK_COLORS[(disk - 1) % DISK_COLORS.length];
  const ink = cell === '=' ? color : BLACK;
  return `\x1b[38;5;${ink};48;5;${color}m${cell}\x1b[0m`;
}

import type { Move } from '../../puzzle/move.js';
import type { Peg } from '../../puzzle/peg.js';
import type { Stacks } from '../../puzzle/position.js';
import type { Screen } from './terminal.js';
import { cut } from './text.js';

const GOAL_MARK = '^^';

export interface Scene {
  readonly stacks: Stacks;
  readonly disks: number;
  /** The peg to mark, when the goal is a tower. */
  readonly goal?: Peg | null;
  /** The move that is being animated. The stacks already show its result. */
  readonly flight?: { readonly move: Move; readonly progress: number };
}

const BLACK = 16;
const DISK_COLORS = [203, 209, 221, 149, 79, 75, 141, 211];
const MIN_HALF_WIDTH = 3;

/** Draws the pegs and disks as lines of text. Returns undefined if the screen is too small. */
export function drawTowers(scene: Scene, pegHeight: number, screen: Screen): string[] | undefined {
  const { stacks, disks, goal, flight } = scene;
  const pegs = Object.keys(stacks) as Peg[];
  // Half the width of each peg's column. On a narrow screen, several disks get the same width.
  const halfWidth = Math.min(disks + 2, Math.floor(screen.columns / (2 * pegs.length)));
  if (halfWidth < MIN_HALF_WIDTH || pegHeight > screen.rows) return undefined;

  // A moving disk crosses in row 0. Below the base come the pegs' letters, and then the goal's
  // mark.
  const baseRow = pegHeight + 1;
  const grid = Array.from({ length: baseRow + (goal ? 3 : 2) }, () =>
    Array<string>(2 * halfWidth * pegs.length).fill(' '),
  );
  const centreOf = (peg: Peg): number => (2 * pegs.indexOf(peg) + 1) * halfWidth;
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
    const width = 2 + 2 * Math.ceil((disk * (halfWidth - 2)) / disks);
    const label = String(disk);
    const text = label.padStart(Math.floor((width + label.length) / 2), '=').padEnd(width, '=');
    put(row, centre, text, screen.hasColor ? (cell): string => paintDisk(disk, cell) : undefined);
  }

  for (const peg of pegs) {
    const centre = centreOf(peg);
    for (let row = 1; row < baseRow; row++) put(row, centre, '||');
    put(baseRow, centre, '─'.repeat(2 * halfWidth));
    put(baseRow + 1, centre, peg);
    if (peg === goal) put(baseRow + 2, centre, GOAL_MARK);
    stacks[peg].forEach((disk, level) => {
      if (disk !== flight?.move.disk) putDisk(disk, rowOf(level), centre);
    });
  }

  if (flight) {
    const { disk, from, to } = flight.move;
    // Lifting, crossing and dropping each take a third of the time.
    const part = (index: number): number => Math.min(1, Math.max(0, 3 * flight.progress - index));
    const lifted = rowOf(stacks[from].length) * (1 - part(0));
    const dropped = rowOf(stacks[to].length - 1) * part(2);
    putDisk(disk, lifted + dropped, centreOf(from) + (centreOf(to) - centreOf(from)) * part(1));
  }
  return grid.map((cells) => cells.join('').trimEnd());
}

function paintDisk(disk: number, cell: string): string {
  const color = DISK_COLORS[(disk - 1) % DISK_COLORS.length];
  const ink = cell === '=' ? color : BLACK;
  return `\x1b[38;5;${ink};48;5;${color}m${cell}\x1b[0m`;
}

/**
 * Lists each peg's disks on one line, for a window that is too small for the towers. A long line
 * keeps its top disks.
 */
export function listPegs({ stacks, goal }: Scene, columns: number): string[] {
  return Object.entries(stacks).map(([peg, stack]) => {
    const label = `${peg} ${peg === goal ? GOAL_MARK : '  '} |`;
    const disks = stack.map((disk) => ` ${disk}`).join('');
    const room = Math.max(2, columns - label.length);
    const top = disks.length > room ? `…${disks.slice(1 - room).replace(/^\d+/, '')}` : disks;
    return cut(label + top, columns);
  });
}

// Where things are on the board, in percent of its width and height, from its bottom left.
import type { Peg, Position } from '../../client/index.js';
import { PEGS } from '../../puzzle/peg.js';
import { toStacks } from '../../puzzle/position.js';

/** The middle of a disk's lower edge. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Waypoint extends Spot {
  /** How much of the route lies behind, from 0 to 1. */
  readonly progress: number;
}

const COLUMN = 100 / PEGS.length;
const WIDEST = COLUMN - 2;
const NARROWEST = 6;
const THICKEST = 12;

export function thickness(disks: number): number {
  return Math.min(THICKEST, 96 / (disks + 1.75));
}

export function pegHeight(disks: number): number {
  return Math.min(97 - thickness(disks), (disks + 2.5) * thickness(disks));
}

export function diskWidth(disk: number, disks: number): number {
  return NARROWEST + ((WIDEST - NARROWEST) * disk) / Math.max(disks, 2);
}

export function pegAt(x: number): Peg {
  return x < COLUMN ? 'A' : x < 2 * COLUMN ? 'B' : 'C';
}

export function above(peg: Peg, disks: number): Spot {
  return { x: (PEGS.indexOf(peg) + 0.5) * COLUMN, y: pegHeight(disks) + 2 };
}

/** One spot per disk, smallest first. */
export function spotsOf(position: Position): Spot[] {
  const disks = position.length;
  const stacks = toStacks(position, PEGS);
  const spots: Spot[] = [];
  for (const peg of PEGS) {
    for (const [level, disk] of stacks[peg].entries()) {
      spots[disk - 1] = { x: above(peg, disks).x, y: level * thickness(disks) };
    }
  }
  return spots;
}

/** The indexes of the disks that have changed place. */
export function displaced(before: readonly Spot[], after: readonly Spot[]): number[] {
  return after.flatMap(({ x, y }, index) =>
    before[index]?.x === x && before[index].y === y ? [] : [index],
  );
}

/** Lift, cross and drop, at an even pace. */
export function route(from: Spot, to: Spot, disks: number): Waypoint[] {
  const { y } = above('A', disks);
  const corners = from.x === to.x ? [from, to] : [from, { x: from.x, y }, { x: to.x, y }, to];
  let length = 0;
  const distances = corners.map((corner, index) => {
    const last = corners[index - 1] ?? corner;
    // The board is about twice as wide as it is high.
    return (length += 2 * Math.abs(corner.x - last.x) + Math.abs(corner.y - last.y));
  });
  return corners.map((corner, index) => ({
    ...corner,
    progress: (distances[index] ?? 0) / length,
  }));
}

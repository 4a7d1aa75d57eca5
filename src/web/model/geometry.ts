// Where things are on the board, in percent of its width and height, from its bottom left.
import type { Peg } from '../../puzzle/peg.js';
import { toStacks, type Position } from '../../puzzle/position.js';

/** The middle of a disk's lower edge. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

interface Waypoint extends Spot {
  /** The fraction of the route that has been covered, from 0 to 1. */
  readonly progress: number;
}

const THICKEST = 16;

// A disk's width, as a share of its peg's column.
const WIDEST = 0.94;
const NARROWEST = 0.2;

export class Geometry {
  readonly column: number;
  readonly thickness: number;
  readonly pegHeight: number;

  constructor(
    readonly disks: number,
    readonly pegs: readonly Peg[],
  ) {
    this.column = 100 / pegs.length;
    this.thickness = Math.min(THICKEST, 96 / (disks + 1.75));
    this.pegHeight = Math.min(97 - this.thickness, (disks + 2.5) * this.thickness);
  }

  width(disk: number): number {
    return this.column * (NARROWEST + ((WIDEST - NARROWEST) * disk) / Math.max(this.disks, 2));
  }

  /** The peg whose column is at `x`, or undefined outside the board. */
  pegAt(x: number): Peg | undefined {
    return this.pegs[Math.floor(x / this.column)];
  }

  above(peg: Peg): Spot {
    return { x: (this.pegs.indexOf(peg) + 0.5) * this.column, y: this.pegHeight + 2 };
  }

  /** One spot per disk, smallest first. */
  spots(position: Position): Spot[] {
    const stacks = toStacks(position, this.pegs);
    const spots: Spot[] = [];
    for (const peg of this.pegs) {
      for (const [level, disk] of stacks[peg].entries()) {
        spots[disk - 1] = { x: this.above(peg).x, y: level * this.thickness };
      }
    }
    return spots;
  }

  /** The waypoints of a move, at constant speed: up, across and down. */
  route(from: Spot, to: Spot): Waypoint[] {
    const { y } = this.above('A');
    const corners = from.x === to.x ? [from, to] : [from, { x: from.x, y }, { x: to.x, y }, to];
    let length = 0;
    const distances = corners.map((corner, index) => {
      const last = corners[index - 1] ?? corner;
      // The board is about twice as wide as it is high.
      length += 2 * Math.abs(corner.x - last.x) + Math.abs(corner.y - last.y);
      return length;
    });
    return corners.map((corner, index) => ({
      ...corner,
      progress: (distances[index] ?? 0) / length,
    }));
  }
}

/** The indexes of the disks that have changed place. */
export function displaced(before: readonly Spot[], after: readonly Spot[]): number[] {
  return after.flatMap(({ x, y }, index) =>
    before[index]?.x === x && before[index].y === y ? [] : [index],
  );
}

// Finds a Frame–Stewart solution that passes through a given position. A tower has many such
// solutions: it may start on any peg, park on any free one, and use any of several equally good
// splits.
import type { Peg } from '../../puzzle/peg.js';
import { pegOf, type Position } from '../../puzzle/position.js';
import { FrameStewartCall } from './frame-stewart.js';
import { tiedSplits } from './splits.js';

/** Some disks that are carried as a tower, and the pegs that they may use. */
interface Tower {
  readonly smallest: number;
  readonly largest: number;
  readonly pegs: readonly Peg[];
}

/**
 * A tower's route between two pegs, which can be played in either direction. The largest disk is on
 * the near peg. `toNear` and `toFar` lead from the position to each end.
 */
interface Way {
  readonly far: Peg;
  readonly toNear: FrameStewartCall[];
  readonly toFar: FrameStewartCall[];
}

/** The remaining calls of such a solution, or null if none passes through the position. */
export function callsLeft(
  pegs: readonly Peg[],
  position: Position,
  goal: Peg,
): FrameStewartCall[] | null {
  const tried = new Set<string>();

  /**
   * Finds a route that ends on any of `farPegs`. Trying them all at once keeps the search short.
   */
  function findWay(tower: Tower, farPegs: readonly Peg[]): Way | null {
    const { smallest, largest } = tower;
    const key = `${smallest}-${largest}${farPegs.join('')}`;
    if (tried.has(key)) return null;
    tried.add(key);

    const near = pegOf(position, largest);
    const farBeside = (peg: Peg): Peg | undefined => farPegs.find((far) => far !== peg);
    const largestAway = largestOff(position, tower, near);
    if (!largestAway) {
      const far = farBeside(near) as Peg;
      return { far, toNear: [], toFar: [carry(tower, near, far)] };
    }

    const parkingPegs = tower.pegs.filter((peg) => peg !== near && farBeside(peg));
    for (const count of tiedSplits(largest - smallest + 1, tower.pegs.length - 2)) {
      const parked = { ...tower, largest: smallest + count - 1 };
      const carriedBeside = (parking: Peg): Tower => ({
        smallest: smallest + count,
        largest,
        pegs: without(tower.pegs, parking),
      });

      if (parked.largest >= largestAway) {
        // The smaller disks are being parked, and the larger ones have not moved yet.
        const way = findWayFrom(near, parked, parkingPegs);
        if (!way) continue;
        const far = farBeside(way.far) as Peg;
        const rest = [carry(carriedBeside(way.far), near, far), carry(parked, way.far, far)];
        return { far, toNear: way.toNear, toFar: [...way.toFar, ...rest] };
      }

      // The smaller disks are parked, and the larger ones are being moved.
      const parking = pegOf(position, smallest);
      if (!parkingPegs.includes(parking) || largestOff(position, parked, parking)) continue;
      const way = findWay(carriedBeside(parking), without(farPegs, parking));
      if (!way) continue;
      return {
        far: way.far,
        toNear: [...way.toNear, carry(parked, parking, near)],
        toFar: [...way.toFar, carry(parked, parking, way.far)],
      };
    }
    return null;
  }

  /**
   * Like `findWay`, but the largest disk may be at either end. The result is oriented so that
   * `near` is its near peg.
   */
  function findWayFrom(near: Peg, tower: Tower, farPegs: readonly Peg[]): Way | null {
    const peg = pegOf(position, tower.largest);
    if (peg === near) return findWay(tower, farPegs);
    const way = farPegs.includes(peg) ? findWay(tower, [near]) : null;
    return way && { far: peg, toNear: way.toFar, toFar: way.toNear };
  }

  const whole = { smallest: 1, largest: position.length, pegs };
  return findWayFrom(goal, whole, without(pegs, goal))?.toNear ?? null;
}

function carry({ smallest, largest, pegs }: Tower, from: Peg, to: Peg): FrameStewartCall {
  return new FrameStewartCall(smallest, largest, from, to, without(pegs, from, to));
}

/** The largest of the tower's disks that is not on the peg, if any. */
function largestOff(position: Position, { smallest, largest }: Tower, peg: Peg): number | null {
  for (let disk = largest; disk >= smallest; disk--) if (pegOf(position, disk) !== peg) return disk;
  return null;
}

function without(pegs: readonly Peg[], ...taken: Peg[]): Peg[] {
  return pegs.filter((peg) => !taken.includes(peg));
}

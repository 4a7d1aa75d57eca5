// A tower has many Frame–Stewart solutions: it may come from any peg, park on any free one, and
// split in any way that ties. This finds one that passes through a position.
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
 * A tower's way between two pegs, which is the same in both directions. The largest disk stands on
 * the near one. The calls lead from the position to either end.
 */
interface Way {
  readonly far: Peg;
  readonly toNear: FrameStewartCall[];
  readonly toFar: FrameStewartCall[];
}

/** What is left of such a solution, or null if none passes through the position. */
export function callsLeft(
  pegs: readonly Peg[],
  position: Position,
  goal: Peg,
): FrameStewartCall[] | null {
  const tried = new Set<string>();

  /** A way that ends on any of `farPegs`. Leaving that choice open keeps the search short. */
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
        // The parked disks are on their way, and the others wait.
        const way = findWayFrom(near, parked, parkingPegs);
        if (!way) continue;
        const far = farBeside(way.far) as Peg;
        const rest = [carry(carriedBeside(way.far), near, far), carry(parked, way.far, far)];
        return { far, toNear: way.toNear, toFar: [...way.toFar, ...rest] };
      }

      // The parked disks wait, and the others are on their way.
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

  /** The same, seen from the end `near`, whichever end the largest disk is on. */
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

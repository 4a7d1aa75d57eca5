// Destination propagation: each disk tells the next smaller one where to go.
import { moveOf, type Move } from '../../../puzzle/move.js';
import { thirdPeg, type Peg } from '../../../puzzle/peg.js';
import { pegOf } from '../../../puzzle/position.js';
import type { Destination, Explanation } from '../../explanation.js';
import type { Plan } from '../plan.js';
import { positionAt } from '../slice.js';
import type { Algorithm } from './algorithm.js';

type Disk = { -readonly [Field in keyof Destination]: Destination[Field] };

/**
 * Every disk, smallest first, with its destination. The larger disks determine where the smaller
 * must go.
 */
function disksAt(plan: Plan, offset: bigint): Disk[] {
  const position = positionAt(plan, offset);
  const disks = Array.from(position, (_, index) => {
    const peg = pegOf(position, index + 1);
    return { disk: index + 1, peg, destination: peg };
  });
  handDown(disks, disks.length, pegOf(plan.goal, 1));
  return disks;
}

/**
 * Sets the destinations of the smallest `count` disks. A disk that has to move sends the smaller
 * ones to the third peg.
 */
function handDown(disks: Disk[], count: number, goal: Peg): void {
  let destination = goal;
  for (let index = count - 1; index >= 0; index--) {
    const disk = disks[index] as Disk;
    disk.destination = destination;
    if (disk.peg !== destination) destination = thirdPeg(disk.peg, destination);
  }
}

export const propagation: Algorithm = {
  moves(plan: Plan, offset: bigint, count: number): Move[] {
    const disks = disksAt(plan, offset);
    const moves: Move[] = [];
    while (moves.length < count) {
      // All the smaller disks are at their destinations, and so out of this one's way.
      const next = disks.find(({ peg, destination }) => peg !== destination);
      if (!next) break;
      moves.push(moveOf(next.disk, next.peg, next.destination));
      next.peg = next.destination;
      handDown(disks, next.disk - 1, next.peg);
    }
    return moves;
  },

  explain(plan: Plan, offset: bigint): Explanation | null {
    if (offset === plan.length) return null;
    return { algorithm: 'propagation', disks: disksAt(plan, offset).reverse() };
  },
};

// Destination propagation: each disk tells the next smaller one where to go.
import { Board } from '../../puzzle/board.js';
import { moveOf, type Move } from '../../puzzle/move.js';
import type { Peg } from '../../puzzle/peg.js';
import { pegOf } from '../../puzzle/position.js';
import type { Explanation } from '../explanation.js';
import type { Plan } from '../plan.js';
import { positionAt } from '../slice.js';
import { thirdPeg } from '../transfer.js';
import type { Algorithm } from './algorithm.js';

/**
 * Sweeps until every disk is on `goal`, or until `visit` declines a move.
 * Returns the destinations handed down by then, indexed by disk.
 */
function sweep(board: Board, disks: number, goal: Peg, visit: (move: Move) => boolean): Peg[] {
  // A disk that the sweep has not reached has no reason to leave its peg.
  const destinations = Array.from({ length: disks + 1 }, (_, disk) => board.pegOf(disk || 1));
  destinations[disks] = goal;

  for (let first = disks; first <= disks;) {
    let to = destinations[first] as Peg;
    for (let disk = first; disk >= 1; disk--) {
      destinations[disk] = to;
      const from = board.pegOf(disk);
      if (from === to) continue;
      if (board.top(from) === disk && (board.top(to) ?? Infinity) > disk) {
        const move = moveOf(disk, from, to);
        if (!visit(move)) return destinations;
        board.apply(move);
      } else {
        to = thirdPeg(from, to);
      }
    }

    // Disks larger than the smallest waiting one would only hand down the same again.
    first = 1;
    while (first <= disks && board.pegOf(first) === destinations[first]) first++;
  }
  return destinations;
}

export const propagation: Algorithm = {
  moves(plan: Plan, offset: bigint, count: number): Move[] {
    const moves: Move[] = [];
    const board = new Board(positionAt(plan, offset));
    sweep(board, plan.goal.length, pegOf(plan.goal, 1), (move) => {
      if (moves.length === count) return false;
      moves.push(move);
      return true;
    });
    return moves;
  },

  explain(plan: Plan, offset: bigint): Explanation | null {
    if (offset === plan.length) return null;
    const size = plan.goal.length;
    const board = new Board(positionAt(plan, offset));
    const destinations = sweep(board, size, pegOf(plan.goal, 1), () => false);
    const disks = Array.from({ length: size }, (_, index) => {
      const disk = size - index;
      return { disk, peg: board.pegOf(disk), destination: destinations[disk] as Peg };
    });
    return { algorithm: 'propagation', disks };
  },
};

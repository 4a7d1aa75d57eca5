import type { Move } from '../puzzle/move.js';
import { towerPeg, type Position } from '../puzzle/position.js';
import { PuzzleError } from '../puzzle/puzzle-error.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { plural, quote } from '../puzzle/wording.js';
import type { Algorithm } from './algorithms/algorithm.js';
import { closedForm } from './algorithms/closed-form.js';
import { iterative } from './algorithms/iterative.js';
import { propagation } from './algorithms/propagation.js';
import { recursive } from './algorithms/recursive.js';
import { ALGORITHM_NAMES, type AlgorithmName, type Explanation } from './explanation.js';
import { shortestPlan, type Plan } from './plan.js';
import { positionAt } from './slice.js';

const ALGORITHMS: Record<AlgorithmName, Algorithm> = {
  'closed-form': closedForm,
  recursive,
  iterative,
  propagation,
};

export interface Hint {
  /** The best move, or null at the goal. */
  readonly move: Move | null;
  readonly remaining: bigint;
  /** Where the puzzle's own solution passes through the position, if it does. */
  readonly offset: bigint | null;
}

/** A puzzle's shortest solution, read at any offset through one algorithm. */
export class Solution {
  readonly plan: Plan;

  constructor(
    readonly puzzle: Puzzle,
    readonly algorithm: AlgorithmName = 'closed-form',
  ) {
    if (!ALGORITHM_NAMES.includes(algorithm)) {
      const names = ALGORITHM_NAMES.join(', ');
      throw new PuzzleError(
        'algorithm',
        `algorithm must be one of ${names}; got ${quote(algorithm)}.`,
      );
    }
    if (algorithm === 'propagation' && !towerPeg(puzzle.to)) {
      throw new PuzzleError(
        'algorithm',
        'propagation needs a tower as its goal. Make the goal one peg, such as to=C, or choose another algorithm.',
        'algorithm-not-applicable',
      );
    }
    this.plan = shortestPlan(puzzle.from, puzzle.to);
  }

  get totalMoves(): bigint {
    return this.plan.length;
  }

  checkOffset(offset: bigint): void {
    if (offset >= 0n && offset <= this.totalMoves) return;
    throw new PuzzleError(
      'offset',
      `This solution has ${plural(this.totalMoves, 'move')}, so offset must be from 0 to ${this.totalMoves}.`,
      'offset-out-of-range',
    );
  }

  /** `count` moves from `offset` on, or as many as there are. */
  moves(offset: bigint, count: number): Move[] {
    this.checkOffset(offset);
    return ALGORITHMS[this.algorithm].moves(this.plan, offset, count);
  }

  moveAt(offset: bigint): Move | null {
    return this.moves(offset, 1)[0] ?? null;
  }

  positionAt(offset: bigint): Position {
    this.checkOffset(offset);
    return positionAt(this.plan, offset);
  }

  explain(offset: bigint): Explanation | null {
    this.checkOffset(offset);
    return ALGORITHMS[this.algorithm].explain(this.plan, offset);
  }

  hint(position: Position): Hint {
    const rest = new Solution({ ...this.puzzle, from: position }, this.algorithm);
    const offset = this.totalMoves - rest.totalMoves;
    const isOnTheWay = offset >= 0n && this.positionAt(offset) === position;
    return {
      move: rest.moveAt(0n),
      remaining: rest.totalMoves,
      offset: isOnTheWay ? offset : null,
    };
  }
}

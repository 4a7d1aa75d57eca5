import { option, say } from '../puzzle/message.js';
import type { Move } from '../puzzle/move.js';
import type { Position } from '../puzzle/position.js';
import { badValue, PuzzleError } from '../puzzle/puzzle-error.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { plural } from '../puzzle/wording.js';
import { ALGORITHM_NAMES, type AlgorithmName, type Explanation } from './explanation.js';
import { familyOf } from './families.js';
import type { Path } from './family.js';
import { checkSolvable } from './reach.js';

export interface BestMove {
  /** The best move, or null at the goal. */
  readonly move: Move | null;
  readonly remaining: bigint;
  /** Where the puzzle's own solution passes through the position, if it does. */
  readonly offset: bigint | null;
}

/** The position alone has to be in reach. A start that is not has no solution to give an offset in. */
export function hintFor(puzzle: Puzzle, position: Position, algorithm?: AlgorithmName): BestMove {
  if (familyOf(puzzle).canSolve(puzzle)) return new Solution(puzzle, algorithm).hint(position);
  const game = { ...puzzle, from: position };
  checkSolvable(game, 'position');
  return { ...new Solution(game, algorithm).hint(position), offset: null };
}

/** A puzzle's solution, read at any offset through one algorithm. */
export class Solution {
  readonly puzzle: Puzzle;
  readonly algorithm: AlgorithmName;
  readonly totalMoves: bigint;
  /** Undefined on three pegs, where every solution is a shortest one. */
  readonly provenShortest: boolean | undefined;
  /** Moves as pieces that recur, and need encoding only once. Not every algorithm has them. */
  readonly pieces: Path['pieces'];
  readonly #path: Path;

  constructor(puzzle: Puzzle, algorithm?: AlgorithmName) {
    if (algorithm !== undefined && !ALGORITHM_NAMES.includes(algorithm)) {
      throw badValue('algorithm', `one of ${ALGORITHM_NAMES.join(', ')}`, algorithm);
    }
    checkSolvable(puzzle, 'from');
    this.#path = familyOf(puzzle).solve(puzzle, algorithm);
    this.puzzle = puzzle;
    this.algorithm = this.#path.algorithm;
    this.totalMoves = this.#path.length;
    this.provenShortest = this.#path.provenShortest;
    this.pieces = this.#path.pieces;
  }

  checkOffset(offset: bigint): void {
    if (offset >= 0n && offset <= this.totalMoves) return;
    throw new PuzzleError(
      'offset',
      say`This solution has ${plural(this.totalMoves, 'move')}, so ${option('offset')} must be from 0 to ${this.totalMoves}.`,
      'offset-out-of-range',
    );
  }

  /** `count` moves from `offset` on, or as many as there are. */
  moves(offset: bigint, count: number): Move[] {
    this.checkOffset(offset);
    return this.#path.moves(offset, count);
  }

  moveAt(offset: bigint): Move | null {
    return this.moves(offset, 1)[0] ?? null;
  }

  positionAt(offset: bigint): Position {
    this.checkOffset(offset);
    return this.#path.positionAt(offset);
  }

  explain(offset: bigint): Explanation | null {
    this.checkOffset(offset);
    return this.#path.explain(offset);
  }

  hint(position: Position): BestMove {
    const game = { ...this.puzzle, from: position };
    checkSolvable(game, 'position');
    const rest = new Solution(game);
    const offset = this.totalMoves - rest.totalMoves;
    const isOnSolution = offset >= 0n && this.positionAt(offset) === position;
    const remaining = rest.totalMoves;
    // Where several moves are best, a player who follows hints stays on the puzzle's solution.
    if (isOnSolution) return { move: this.moveAt(offset), remaining, offset };
    return { move: rest.moveAt(0n), remaining, offset: null };
  }
}

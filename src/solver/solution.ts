import type { Move } from '../puzzle/move.js';
import type { Position } from '../puzzle/position.js';
import { PuzzleError } from '../puzzle/puzzle-error.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { plural } from '../puzzle/wording.js';
import type { Part } from './call-tree.js';
import type { AlgorithmName, Explanation } from './explanation.js';
import { familyOf } from './families.js';
import type { Path } from './family.js';

export interface Hint {
  /** The best move, or null at the goal. */
  readonly move: Move | null;
  readonly remaining: bigint;
  /** Where the puzzle's own solution passes through the position, if it does. */
  readonly offset: bigint | null;
}

/** A puzzle's shortest solution, read at any offset through one algorithm. */
export class Solution {
  readonly puzzle: Puzzle;
  readonly algorithm: AlgorithmName;
  readonly totalMoves: bigint;
  readonly #path: Path;

  constructor(puzzle: Puzzle, algorithm?: AlgorithmName) {
    this.#path = familyOf(puzzle).solve(puzzle, algorithm);
    this.puzzle = puzzle;
    this.algorithm = this.#path.algorithm;
    this.totalMoves = this.#path.length;
  }

  /** Whether `pieces` gives whole calls, which need encoding only once, and not just moves. */
  get repeatsItself(): boolean {
    return this.#path.pieces !== undefined;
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
    return this.#path.moves(offset, count);
  }

  /** The same moves, as whole calls where possible. */
  pieces(offset: bigint, count: number): Part[] {
    this.checkOffset(offset);
    return this.#path.pieces?.(offset, count) ?? this.#path.moves(offset, count);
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

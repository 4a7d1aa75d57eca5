import type { AnyMove, Move } from '../puzzle/move.js';
import type { AnyPeg, Peg } from '../puzzle/peg.js';
import type { Position } from '../puzzle/position.js';
import { PuzzleError } from '../puzzle/puzzle-error.js';
import type { AnyPuzzle } from '../puzzle/puzzle.js';
import { plural, quote } from '../puzzle/wording.js';
import { ANY_ALGORITHM_NAMES, type AnyAlgorithmName, type AnyExplanation } from './explanation.js';
import { familyOf } from './families.js';
import type { Path } from './family.js';
import { checkSolvable } from './reach.js';

export interface Hint<P extends AnyPeg = Peg> {
  /** The best move, or null at the goal. */
  readonly move: Move<P> | null;
  readonly remaining: bigint;
  /** Where the puzzle's own solution passes through the position, if it does. */
  readonly offset: bigint | null;
}

/** The position alone has to be in reach. A start that is not has no solution to give an offset in. */
export function hintFor(
  puzzle: AnyPuzzle,
  position: Position,
  algorithm?: AnyAlgorithmName,
): Hint<AnyPeg> {
  if (familyOf(puzzle).canSolve(puzzle)) return new Solution(puzzle, algorithm).hint(position);
  const game = { ...puzzle, from: position };
  checkSolvable(game, 'position');
  return { ...new Solution(game, algorithm).hint(position), offset: null };
}

/** A puzzle's solution, read at any offset through one algorithm. */
export class Solution {
  readonly puzzle: AnyPuzzle;
  readonly algorithm: AnyAlgorithmName;
  readonly totalMoves: bigint;
  /** Undefined on three pegs, where every solution is a shortest one. */
  readonly provenShortest: boolean | undefined;
  /** Moves as pieces that recur, and need encoding only once. Not every algorithm has them. */
  readonly pieces: Path['pieces'];
  readonly #path: Path;

  constructor(puzzle: AnyPuzzle, algorithm?: AnyAlgorithmName) {
    if (algorithm !== undefined && !ANY_ALGORITHM_NAMES.includes(algorithm)) {
      throw new PuzzleError(
        'algorithm',
        `algorithm must be one of ${ANY_ALGORITHM_NAMES.join(', ')}; got ${quote(algorithm)}.`,
      );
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
      `This solution has ${plural(this.totalMoves, 'move')}, so offset must be from 0 to ${this.totalMoves}.`,
      'offset-out-of-range',
    );
  }

  /** `count` moves from `offset` on, or as many as there are. */
  moves(offset: bigint, count: number): AnyMove[] {
    this.checkOffset(offset);
    return this.#path.moves(offset, count);
  }

  moveAt(offset: bigint): AnyMove | null {
    return this.moves(offset, 1)[0] ?? null;
  }

  positionAt(offset: bigint): Position {
    this.checkOffset(offset);
    return this.#path.positionAt(offset);
  }

  explain(offset: bigint): AnyExplanation | null {
    this.checkOffset(offset);
    return this.#path.explain(offset);
  }

  hint(position: Position): Hint<AnyPeg> {
    const known = familyOf(this.puzzle).offsetOf?.(this.puzzle, position) ?? null;
    if (known !== null) return this.#hintAt(known);

    const game = { ...this.puzzle, from: position };
    checkSolvable(game, 'position');
    const rest = new Solution(game);
    const offset = this.totalMoves - rest.totalMoves;
    if (offset >= 0n && this.positionAt(offset) === position) return this.#hintAt(offset);
    return { move: rest.moveAt(0n), remaining: rest.totalMoves, offset: null };
  }

  /** Where several moves are best, a player who follows hints stays on the puzzle's solution. */
  #hintAt(offset: bigint): Hint<AnyPeg> {
    return { move: this.moveAt(offset), remaining: this.totalMoves - offset, offset };
  }
}

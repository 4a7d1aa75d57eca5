import { option, worded } from '../puzzle/message.js';
import type { Move } from '../puzzle/move.js';
import type { Position } from '../puzzle/position.js';
import { badValue, PuzzleError } from '../puzzle/puzzle-error.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { plural } from '../puzzle/wording.js';
import { movesOf } from './call-tree.js';
import { ALGORITHM_NAMES, type AlgorithmName, type Explanation } from './explanation.js';
import { familyOf } from './families.js';
import type { Path } from './family.js';
import { tooHard } from './reach.js';
import { finish, type Steps } from './steps.js';

export interface BestMove {
  /** The best move, or null at the goal. */
  readonly move: Move | null;
  readonly remaining: bigint;
  /** Where the puzzle's own solution passes through the position, if it does. */
  readonly offset: bigint | null;
}

/** Null if the puzzle is too hard. Throws if the algorithm does not apply. */
export function* trySolving(puzzle: Puzzle, algorithm?: AlgorithmName): Steps<Solution | null> {
  if (algorithm !== undefined && !ALGORITHM_NAMES.includes(algorithm)) {
    throw badValue('algorithm', `one of ${ALGORITHM_NAMES.join(', ')}`, algorithm);
  }
  const path = yield* familyOf(puzzle).solve(puzzle, algorithm);
  return path && new Solution(puzzle, path);
}

/** Throws if the puzzle is too hard. */
export function* solveInSteps(puzzle: Puzzle, algorithm?: AlgorithmName): Steps<Solution> {
  const solution = yield* trySolving(puzzle, algorithm);
  if (!solution) throw tooHard(puzzle, 'from');
  return solution;
}

/** Like `solveInSteps`, but it blocks until any search has ended. */
export function solveNow(puzzle: Puzzle, algorithm?: AlgorithmName): Solution {
  return finish(solveInSteps(puzzle, algorithm));
}

/**
 * The best move from a position. This works even if the puzzle's own start is too hard, and the
 * hint then has no offset.
 */
export function* hintFor(
  puzzle: Puzzle,
  position: Position,
  algorithm?: AlgorithmName,
): Steps<BestMove> {
  const solution = yield* trySolving(puzzle, algorithm);
  if (solution) return yield* solution.hint(position);
  const rest = yield* solveFrom(puzzle, position, algorithm);
  return { move: rest.moveAt(0n), remaining: rest.totalMoves, offset: null };
}

function* solveFrom(
  puzzle: Puzzle,
  position: Position,
  algorithm?: AlgorithmName,
): Steps<Solution> {
  const game = { ...puzzle, from: position };
  const rest = yield* trySolving(game, algorithm);
  if (!rest) throw tooHard(game, 'position');
  return rest;
}

/** A puzzle's solution, read at any offset through one algorithm. */
export class Solution {
  readonly puzzle: Puzzle;
  readonly algorithm: AlgorithmName;
  readonly totalMoves: bigint;
  /** Undefined on three pegs, where every solution is a shortest one. */
  readonly provenShortest: boolean | undefined;
  /** The moves as cacheable pieces. Not every algorithm has them. */
  readonly pieces: Path['pieces'];
  readonly #path: Path;

  constructor(puzzle: Puzzle, path: Path) {
    this.#path = path;
    this.puzzle = puzzle;
    this.algorithm = path.algorithm;
    this.totalMoves = path.length;
    this.provenShortest = path.provenShortest;
    this.pieces = path.pieces;
  }

  /** All of a puzzle's algorithms make the same moves, and the default one is the quickest. */
  withDefaultAlgorithm(): Solution {
    const [preferred] = familyOf(this.puzzle).algorithms(this.puzzle);
    return preferred === this.algorithm ? this : solveNow(this.puzzle);
  }

  checkOffset(offset: bigint): void {
    if (offset >= 0n && offset <= this.totalMoves) return;
    throw new PuzzleError(
      'offset',
      worded`This solution has ${plural(this.totalMoves, 'move')}, so ${option('offset')} must be from 0 to ${this.totalMoves}.`,
      'offset-out-of-range',
    );
  }

  /** `count` moves from `offset` on, or as many as there are. */
  moves(offset: bigint, count: number): Move[] {
    this.checkOffset(offset);
    return this.#path.moves(offset, count);
  }

  /** Like `moves`, but faster, because it expands cached pieces if the algorithm has them. */
  batch(offset: bigint, count: number): Move[] {
    this.checkOffset(offset);
    return this.pieces ? movesOf(this.pieces(offset, count)) : this.#path.moves(offset, count);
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

  *hint(position: Position): Steps<BestMove> {
    const rest = yield* solveFrom(this.puzzle, position);
    const offset = this.totalMoves - rest.totalMoves;
    const isOnSolution = offset >= 0n && this.positionAt(offset) === position;
    const remaining = rest.totalMoves;
    // Where several moves are best, a player who follows hints stays on the puzzle's solution.
    if (isOnSolution) return { move: this.moveAt(offset), remaining, offset };
    return { move: rest.moveAt(0n), remaining, offset: null };
  }
}

import { Board, type Attempt, type Fault } from '../puzzle/board.js';
import type { Move } from '../puzzle/move.js';
import { largestMisplaced, withDiskOn, type Position } from '../puzzle/position.js';
import { rulesOf } from '../puzzle/rules.js';
import { familyOf } from './families.js';
import type { Family } from './family.js';
import { Follower } from './follower.js';
import { trySolving, type Solution } from './solution.js';
import { finish, type Steps } from './steps.js';

export const VERDICTS = ['optimal', 'solved', 'unfinished', 'illegal'] as const;

export interface Grade {
  readonly verdict: (typeof VERDICTS)[number];
  readonly legalMoves: number;
  readonly position: Position;
  /** The distance from the goal. With more than three pegs, it may be unknown, and is then null. */
  readonly remaining: bigint | null;
  /** The index of the first legal move that came no closer to the goal, where known. */
  readonly firstWasted: number | null;
  readonly fault: (Fault & { readonly index: number }) | null;
}

/**
 * Where a list left every shortest solution: by a wasted move, by an illegal one, or by ending
 * early.
 */
export interface Departure {
  readonly wasted?: Move;
  /** A move that would have been optimal. It is absent at the goal. */
  readonly better: Move | undefined;
}

/**
 * Replays a player's moves, and compares them with a shortest solution. It solves again only when a
 * move differs. If that move also comes closer, the grader follows the solution that it starts.
 */
export class Grader {
  readonly solution: Solution;
  readonly board: Board;
  legalMoves = 0;
  fault: Grade['fault'] = null;

  readonly #family: Family;
  /**
   * The solution being followed. It is null after a wasted move, or if the best moves are not
   * known.
   */
  #follower: Follower | null;
  /** Legal moves that have not been compared yet, because that may take a search. */
  #pending: Move[] = [];
  #firstWasted: Grade['firstWasted'] = null;
  #departure: Departure | null = null;

  constructor(solution: Solution) {
    const { puzzle } = solution;
    this.solution = solution;
    this.board = new Board(puzzle.from, rulesOf(puzzle));
    this.#family = familyOf(puzzle);
    this.#follower = new Follower(solution);
  }

  /** It is valid after `grade` has run, and null if it is not known. */
  get departure(): Departure | null {
    return this.#follower ? { better: this.#follower.expected } : this.#departure;
  }

  /**
   * Plays a move, and returns whether it was legal. It never searches. Do not call it again after
   * an illegal move.
   */
  play(attempt: Attempt): boolean {
    const judged = this.board.judge(attempt);
    if ('reason' in judged) {
      this.fault = { index: this.legalMoves, ...judged };
      return false;
    }
    this.board.apply(judged);
    this.legalMoves++;

    const follower = this.#follower;
    if (!follower || (this.#pending.length === 0 && follower.advance(judged))) return true;
    // No more moves need be kept than the solution has left, because by then one of them was
    // wasted.
    if (this.#pending.length <= follower.remaining) this.#pending.push(judged);
    if (!this.#family.searches) finish(this.#comparePending());
    return true;
  }

  *grade(): Steps<Grade> {
    const { legalMoves, fault } = this;
    const { position } = this.board;
    const verdict = this.#verdict();
    // A list that is as short as the solution has wasted nothing, whichever way it went.
    if (verdict === 'optimal' && this.#pending.length > 0) this.#follower = null;
    yield* this.#comparePending();
    const isFollowing = this.#follower && this.solution.provenShortest !== false;
    const remaining = isFollowing
      ? (this.#follower as Follower).remaining
      : yield* this.#distanceFrom(position);
    return { verdict, legalMoves, position, remaining, firstWasted: this.#firstWasted, fault };
  }

  #verdict(): Grade['verdict'] {
    if (this.fault) return 'illegal';
    if (!this.board.isAt(this.solution.puzzle.to)) return 'unfinished';
    return this.legalMoves <= this.solution.totalMoves ? 'optimal' : 'solved';
  }

  *#comparePending(): Steps<void> {
    for (const move of this.#pending.splice(0)) {
      const follower = this.#follower;
      if (follower && !follower.advance(move)) this.#follower = yield* this.#leave(follower, move);
    }
  }

  /**
   * Handles a move that differs from the followed solution. Returns a new follower if the move also
   * comes closer.
   */
  *#leave(follower: Follower, move: Move): Steps<Follower | null> {
    const { puzzle, totalMoves, algorithm } = this.solution;
    const isInReach = largestMisplaced(puzzle.from, puzzle.to) <= this.#family.reach;
    if (!isInReach && algorithm !== 'search') return null;

    const position = withDiskOn(follower.position, move.disk, move.to);
    if ((yield* this.#distanceFrom(position)) === follower.remaining - 1n) {
      return new Follower((yield* trySolving({ ...puzzle, from: position })) as Solution);
    }
    this.#firstWasted = Number(totalMoves - follower.remaining);
    this.#departure = { wasted: move, better: follower.expected };
    return null;
  }

  *#distanceFrom(position: Position): Steps<bigint | null> {
    const rest = { ...this.solution.puzzle, from: position };
    const distance = yield* this.#family.distance(rest);
    // Past the reach, a search is likely to succeed only if the puzzle's own search did.
    if (distance !== null || this.solution.algorithm !== 'search') return distance;
    const solution = yield* trySolving(rest);
    return solution?.provenShortest ? solution.totalMoves : null;
  }
}

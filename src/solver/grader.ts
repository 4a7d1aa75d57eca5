import { Board, type Attempt, type Fault } from '../puzzle/board.js';
import type { Move } from '../puzzle/move.js';
import type { Position } from '../puzzle/position.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { iterative } from './algorithms/iterative.js';
import { shortestPlan, shortestPlans, type Plan } from './plan.js';

export const VERDICTS = ['optimal', 'solved', 'unfinished', 'illegal'] as const;

export interface Grade {
  readonly verdict: (typeof VERDICTS)[number];
  readonly legalMoves: number;
  readonly position: Position;
  readonly remaining: bigint;
  /** The index of the first legal move that came no closer to the goal. */
  readonly firstWasted: number | null;
  readonly fault: (Fault & { readonly index: number }) | null;
}

const LOOKAHEAD_MOVES = 512;

/** A shortest solution that the player is still on, and the moves it has next. */
interface Route {
  readonly plan: Plan;
  upcoming: Move[];
}

/**
 * Replays a player's moves. A move comes closer exactly when it stays on a shortest solution, and
 * there are two at most, so following them costs constant time a move where a distance costs O(n).
 */
export class Grader {
  readonly #puzzle: Puzzle;
  readonly #plans: Plan[];
  #board!: Board;
  #routes: Route[] = [];
  #legalMoves = 0;
  #firstWasted: Grade['firstWasted'] = null;
  #fault: Grade['fault'] = null;

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
    this.#plans = shortestPlans(puzzle.from, puzzle.to);
    this.restart();
  }

  get hasFault(): boolean {
    return this.#fault !== null;
  }

  restart(): void {
    this.#board = new Board(this.#puzzle.from);
    this.#routes = this.#plans.map((plan) => ({ plan, upcoming: [] }));
    this.#legalMoves = 0;
    this.#firstWasted = this.#fault = null;
  }

  /** The replay ends with its first fault: call this only while there is none. */
  play(attempt: Attempt): void {
    const judged = this.#board.judge(attempt);
    if ('reason' in judged) {
      this.#fault = { index: this.#legalMoves, ...judged };
      return;
    }
    this.#board.apply(judged);
    if (this.#firstWasted === null) this.#follow(judged);
    this.#legalMoves++;
  }

  grade(): Grade {
    const { position } = this.#board;
    const remaining = shortestPlan(position, this.#puzzle.to).length;
    return {
      verdict: this.#verdict(remaining),
      legalMoves: this.#legalMoves,
      position,
      remaining,
      firstWasted: this.#firstWasted,
      fault: this.#fault,
    };
  }

  #verdict(remaining: bigint): Grade['verdict'] {
    if (this.#fault) return 'illegal';
    if (remaining > 0n) return 'unfinished';
    return this.#firstWasted === null ? 'optimal' : 'solved';
  }

  #follow({ from, to }: Move): void {
    const index = this.#legalMoves % LOOKAHEAD_MOVES;
    for (const route of this.#routes) {
      if (index === 0)
        route.upcoming = iterative.moves(route.plan, BigInt(this.#legalMoves), LOOKAHEAD_MOVES);
      const expected = route.upcoming[index];
      if (expected?.from !== from || expected.to !== to)
        this.#routes = this.#routes.filter((other) => other !== route);
    }
    if (this.#routes.length === 0) this.#firstWasted = this.#legalMoves;
  }
}

import { Board, type Attempt, type Fault } from '../puzzle/board.js';
import type { Move } from '../puzzle/move.js';
import { largestMisplaced, type Position } from '../puzzle/position.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { rulesOf } from '../puzzle/rules.js';
import { familyOf } from './families.js';
import type { Family, Path } from './family.js';
import { Follower } from './follower.js';
import { checkSolvable } from './reach.js';

export const VERDICTS = ['optimal', 'solved', 'unfinished', 'illegal'] as const;

export interface Grade {
  readonly verdict: (typeof VERDICTS)[number];
  readonly legalMoves: number;
  readonly position: Position;
  /** Null where it is not known, which takes more than three pegs. */
  readonly remaining: bigint | null;
  /** The index of the first legal move that came no closer to the goal, where known. */
  readonly firstWasted: number | null;
  readonly fault: (Fault & { readonly index: number }) | null;
}

/** Where a list left the shortest way: by a wasted move, an illegal one, or by ending. */
export interface Departure {
  readonly wasted?: Move;
  /** A move that stays on it. Absent at the goal. */
  readonly better: Move | undefined;
}

/**
 * Replays a player's moves. A move on a shortest solution is legal and comes closer, which takes
 * constant time to see. Only a move off it costs a distance: if it came closer all the same, two
 * solutions tied, and the other one is followed. From the first wasted move on, a board is enough.
 */
export class Grader {
  readonly #puzzle: Puzzle;
  readonly #family: Family;
  readonly #solution: Path;
  #player: Follower | Board;
  #legalMoves = 0;
  #firstWasted: Grade['firstWasted'] = null;
  #departure: Departure | null = null;
  #fault: Grade['fault'] = null;

  constructor(puzzle: Puzzle) {
    checkSolvable(puzzle, 'from');
    this.#puzzle = puzzle;
    this.#family = familyOf(puzzle);
    this.#solution = this.#family.solve(puzzle);
    this.#player = new Follower(this.#solution);
  }

  get position(): Position {
    return this.#player.position;
  }

  get fewestMoves(): bigint {
    return this.#solution.length;
  }

  get isProven(): boolean {
    return this.#solution.provenShortest ?? true;
  }

  /** Null where that is not known. */
  get departure(): Departure | null {
    return this.#player instanceof Follower ? { better: this.#player.expected } : this.#departure;
  }

  /** Says whether the move was legal. The replay ends with its first fault: call this only until then. */
  play(attempt: Attempt): boolean {
    const player = this.#player;
    if (player instanceof Follower && player.advance(attempt)) {
      this.#legalMoves++;
      return true;
    }

    const board =
      player instanceof Follower ? new Board(player.position, rulesOf(this.#puzzle)) : player;
    const judged = board.judge(attempt);
    if ('reason' in judged) {
      this.#fault = { index: this.#legalMoves, ...judged };
      return false;
    }
    board.apply(judged);
    if (player instanceof Follower)
      this.#leaveSolution(board, { wasted: judged, better: player.expected });
    this.#legalMoves++;
    return true;
  }

  grade(): Grade {
    const { position } = this.#player;
    return {
      verdict: this.#verdict(position),
      legalMoves: this.#legalMoves,
      position,
      remaining: this.#family.distance({ ...this.#puzzle, from: position }),
      firstWasted: this.#firstWasted,
      fault: this.#fault,
    };
  }

  #verdict(position: Position): Grade['verdict'] {
    if (this.#fault) return 'illegal';
    if (position !== this.#puzzle.to) return 'unfinished';
    return this.#legalMoves <= this.#solution.length ? 'optimal' : 'solved';
  }

  #leaveSolution(board: Board, departure: Departure): void {
    this.#player = board;
    // Past the family's reach, nobody knows which moves come closer.
    const { from, to } = this.#puzzle;
    if (largestMisplaced(from, to) > this.#family.reach) return;
    const rest = { ...this.#puzzle, from: board.position };
    if (this.#family.distance(rest) === this.#solution.length - BigInt(this.#legalMoves + 1)) {
      this.#player = new Follower(this.#family.solve(rest));
    } else {
      this.#firstWasted = this.#legalMoves;
      this.#departure = departure;
    }
  }
}

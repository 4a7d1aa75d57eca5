// Plays one list of moves, and checks any positions that the text prints between them.
import type { Attempt, Board } from '../../puzzle/board.js';
import { towerPeg, type Position } from '../../puzzle/position.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { Grader } from '../../solver/grader.js';
import type { Solution } from '../../solver/solution.js';

export const MAX_KEPT_MOVES = 5000;

export class PlayedMoves {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
  /**
   * The number of moves, including those after an illegal one. `moves` keeps only the first few
   * thousand.
   */
  length = 0;
  readonly moves: Attempt[] = [];
  legalMoves = 0;
  hasFault = false;
  /**
   * The lines of the first and the last move that were played, and of the first printed position
   * that is wrong.
   */
  firstLine: number | null = null;
  lastLine: number | null = null;
  #wrongLine: number | null = null;

  /**
   * A list is played on a plain board until its `grader` is needed, because solving the puzzle for
   * every draft would be slow.
   */
  #player: Board | Grader;
  /** A printed position that does not match yet. It is right if the next move leads to it. */
  #pendingClaim: { position: Position; line: number } | undefined;
  #claimsFollowMoves = false;
  #lengthAtClaim = 0;

  constructor(solution: Solution, start: Board) {
    this.solution = solution;
    this.puzzle = solution.puzzle;
    this.#player = start.copy();
  }

  get position(): Position {
    return (this.#player instanceof Grader ? this.#player.board : this.#player).position;
  }

  get passes(): boolean {
    return !this.hasFault && this.position === this.puzzle.to;
  }

  /** Whether it is legal, and ends as a finished list does: at the goal, or with one tower. */
  get isComplete(): boolean {
    const { position, puzzle } = this;
    return this.passes || (!this.hasFault && position !== puzzle.from && !!towerPeg(position));
  }

  get grader(): Grader {
    if (this.#player instanceof Grader) return this.#player;
    const grader = new Grader(this.solution);
    this.moves.every((move) => grader.play(move));
    this.#player = grader;
    return grader;
  }

  get wrongBoardLine(): number | null {
    const pendingClaim = this.hasFault ? undefined : this.#pendingClaim;
    const isFalse = pendingClaim && pendingClaim.position !== this.position;
    return this.#wrongLine ?? (isFalse ? pendingClaim.line : null);
  }

  play(move: Attempt, line: number): void {
    const player = this.length++ < MAX_KEPT_MOVES ? this.#player : this.grader;
    if (this.length <= MAX_KEPT_MOVES) this.moves.push(move);
    if (this.hasFault) return;
    if (player.play(move)) this.legalMoves++;
    else this.hasFault = true;
    this.firstLine ??= line;
    this.lastLine = line;
    if (this.#pendingClaim) {
      this.#wrongLine = this.wrongBoardLine;
      this.#pendingClaim = undefined;
    }
  }

  /**
   * Checks a printed position, which may show the board after the last move or after the next one.
   */
  claim(position: Position, line: number): void {
    // Once the puzzle is solved, further positions recap earlier steps, and are not checked.
    const looksBack = this.passes && this.#lengthAtClaim !== this.length - 1;
    this.#lengthAtClaim = this.length;
    if (this.length === 0 || looksBack || this.hasFault || this.#wrongLine !== null) return;
    if (position === this.position) this.#claimsFollowMoves = true;
    else if (this.#claimsFollowMoves || this.#pendingClaim) {
      this.#wrongLine = this.#pendingClaim?.line ?? line;
    } else this.#pendingClaim = { position, line };
  }
}

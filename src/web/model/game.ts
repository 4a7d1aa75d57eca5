import { describeWin, type BestLength } from '../../grading/feedback/feedback.js';
import type { View } from '../../playback/player.js';
import { Board } from '../../puzzle/board.js';
import { formatMove, type Move } from '../../puzzle/move.js';
import type { Peg } from '../../puzzle/peg.js';
import type { Position } from '../../puzzle/position.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { rulesOf } from '../../puzzle/rules.js';
import { plural } from '../../puzzle/wording.js';
import { trySolving } from '../../solver/solution.js';
import { finish } from '../../solver/steps.js';

export interface Advice {
  readonly move: Move;
  readonly remaining: bigint;
}

/** One attempt at the puzzle. It is plain JSON, so that it can be saved. */
export interface Round {
  readonly start: Position;
  /** The offset of `start` in the puzzle's solution, in decimal. */
  readonly offset: string;
  readonly moves: Move[];
  /** How many of its moves were copied from the previous round. */
  readonly inherited?: number;
}

/**
 * The round for a link that starts a game at an offset. At or past the end of the solution, the
 * game starts from the beginning.
 */
export function roundAt({ puzzle, offset }: View): Round {
  const solution = offset > 0n && finish(trySolving(puzzle));
  if (!solution || offset >= solution.totalMoves) return firstRound(puzzle);
  return { start: solution.positionAt(offset), offset: String(offset), moves: [] };
}

function firstRound({ from }: Puzzle): Round {
  return { start: from, offset: '0', moves: [] };
}

/** A game played by hand: lift the top disk of one peg, then drop it on another. */
export class Game {
  board!: Board;
  round!: Round;
  /** The peg whose top disk is lifted. */
  held: Peg | null = null;
  /** Why the last attempt was refused. */
  fault: string | null = null;
  hint: Advice | null = null;

  readonly #puzzle: Puzzle;
  readonly #onChange: () => void;
  /** Abandoned rounds, which Undo brings back. */
  readonly #earlier: Round[];

  constructor(puzzle: Puzzle, rounds: readonly Round[], onChange: () => void) {
    this.#puzzle = puzzle;
    this.#onChange = onChange;
    this.#earlier = rounds.slice(0, -1);
    this.#enter(rounds.at(-1) ?? firstRound(puzzle));
  }

  get rounds(): Round[] {
    return [...this.#earlier, this.round];
  }

  get isSolved(): boolean {
    return this.board.position === this.#puzzle.to;
  }

  get canUndo(): boolean {
    return this.rounds.some(({ moves }) => moves.length > 0);
  }

  /**
   * The message for the player.
   * @param best The length of the whole puzzle's solution, if it is known.
   */
  message(best: BestLength | null, hasClearedGame = false): string {
    if (this.fault) return this.fault;
    if (this.hint) {
      const { move, remaining } = this.hint;
      const wrongDisk = this.held && this.held !== move.from && this.board.top(this.held);
      const first = wrongDisk ? `Put disk ${wrongDisk} back. ` : '';
      return `${first}${formatMove(move)}. The goal is ${plural(remaining, 'move')} away.`;
    }
    if (!this.canUndo && hasClearedGame) return 'A new puzzle. Undo brings back your game.';
    if (this.held) return `Disk ${this.board.top(this.held)} is up. Choose a peg for it.`;
    if (this.isSolved) return this.#verdict(best);
    if (this.#isUntouched && this.canUndo) return 'A new try. Undo brings back the last one.';
    return 'Drag a disk, or choose its peg and then another.';
  }

  choose(peg: Peg): void {
    if (this.held) this.drop(peg);
    else this.lift(peg);
  }

  lift(peg: Peg): void {
    const isEmpty = this.board.top(peg) === undefined;
    this.#update(isEmpty ? null : peg, isEmpty ? `Peg ${peg} is empty.` : null);
  }

  drop(peg: Peg): void {
    if (this.held === null) return;
    if (this.held === peg) return this.putBack();
    const ruling = this.board.judge({ from: this.held, to: peg });
    if ('reason' in ruling) return this.#update(null, ruling.detail);
    this.round.moves.push(ruling);
    this.#enter(this.round);
  }

  putBack(): void {
    this.#update(null, null);
  }

  undo(): void {
    if (this.#isUntouched) return this.#enter(this.#earlier.pop() ?? this.round);
    this.round.moves.pop();
    this.#enter(this.round);
  }

  /** Takes back several moves. It starts a new round, so that one Undo restores them all. */
  goBack(count: number): void {
    const moves = this.round.moves.slice(0, -count);
    this.#begin({ ...this.round, moves, inherited: moves.length });
  }

  startOver(): void {
    this.startFrom(this.#puzzle.from, 0n);
  }

  startFrom(start: Position, offset: bigint): void {
    this.#begin({ start, offset: String(offset), moves: [] });
  }

  showHint(hint: Advice): void {
    this.hint = hint;
    this.#update(this.held, null);
  }

  get #isUntouched(): boolean {
    return this.round.moves.length === (this.round.inherited ?? 0);
  }

  #verdict(best: BestLength | null): string {
    const offset = BigInt(this.round.offset);
    const rest = best && { ...best, moves: best.moves - offset };
    const win = describeWin(this.round.moves.length, rest);
    return offset === 0n ? win : `${win} That is after the solver's ${plural(offset, 'move')}.`;
  }

  #begin(round: Round): void {
    if (this.round.moves.length > 0) this.#earlier.push(this.round);
    this.#enter(round);
  }

  #enter(round: Round): void {
    this.round = round;
    this.board = new Board(round.start, rulesOf(this.#puzzle));
    for (const move of round.moves) this.board.apply(move);
    this.hint = null;
    this.putBack();
  }

  #update(held: Peg | null, fault: string | null): void {
    this.held = held;
    this.fault = fault;
    this.#onChange();
  }
}

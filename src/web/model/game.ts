import type { Move, Peg, Position } from '../../client/index.js';
import { Board } from '../../puzzle/board.js';
import { formatMove } from '../../puzzle/move.js';
import { formatCount, plural } from '../../puzzle/wording.js';

export interface Hint {
  readonly move: Move;
  readonly remaining: bigint;
}

/** A game played by hand: lift the top disk of one peg, then drop it on another. */
export class Game {
  readonly board: Board;
  readonly moves: Move[] = [];
  /** The peg whose top disk is in the air. */
  held: Peg | null = null;
  /** Why the last attempt was refused. */
  fault: string | null = null;
  hint: Hint | null = null;

  readonly #goal: Position;
  readonly #fewestMoves: () => bigint | null;
  readonly #onChange: () => void;

  constructor(
    start: Position,
    goal: Position,
    fewestMoves: () => bigint | null,
    onChange: () => void,
  ) {
    this.board = new Board(start);
    this.#goal = goal;
    this.#fewestMoves = fewestMoves;
    this.#onChange = onChange;
  }

  get isSolved(): boolean {
    return this.board.position === this.#goal;
  }

  /** What to tell the player now. */
  get message(): string {
    if (this.fault) return this.fault;
    if (this.held) return `Disk ${this.board.top(this.held)} is up. Choose a peg for it.`;
    if (this.isSolved) return this.#verdict();
    if (this.hint) {
      return `${formatMove(this.hint.move)}. The goal is ${plural(this.hint.remaining, 'move')} away.`;
    }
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
    this.moves.push(ruling);
    this.#apply(ruling);
  }

  putBack(): void {
    this.#update(null, null);
  }

  undo(): void {
    const last = this.moves.pop();
    if (last) this.#apply({ disk: last.disk, from: last.to, to: last.from });
  }

  startOver(): void {
    while (this.moves.length > 0) this.undo();
    this.putBack();
  }

  showHint(hint: Hint): void {
    this.hint = hint;
    this.putBack();
  }

  #verdict(): string {
    const solved = `Solved in ${plural(this.moves.length, 'move')}`;
    const fewest = this.#fewestMoves();
    if (fewest === null) return `${solved}.`;
    return BigInt(this.moves.length) === fewest
      ? `${solved}, the fewest possible!`
      : `${solved}. It can be done in ${formatCount(fewest)}.`;
  }

  #apply(move: Move): void {
    this.board.apply(move);
    this.hint = null;
    this.#update(null, null);
  }

  #update(held: Peg | null, fault: string | null): void {
    this.held = held;
    this.fault = fault;
    this.#onChange();
  }
}

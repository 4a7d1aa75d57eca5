// The usual reasons why a list fails. Each has its own board, on which the moves are played as they
// come, so none are kept. A cause is named only if every move was legal on its board.
import { Board, type Attempt } from '../puzzle/board.js';
import type { AnyPeg } from '../puzzle/peg.js';
import { tower, towerPeg } from '../puzzle/position.js';
import type { AnyPuzzle } from '../puzzle/puzzle.js';
import { MIN_PEGS, rulesOf, type Rules } from '../puzzle/rules.js';
import type { Grade } from '../solver/grader.js';

export type Cause =
  | { readonly name: 'no-moves' | 'other-goal' | 'reversed' }
  | { readonly name: 'other-size' | 'several-runs'; readonly sizes: readonly number[] };

/** Past this many moves, those boards are given up. */
const MOST_MOVES = 5000;

/** A solution for any size is legal on a taller tower, and ends with that many disks carried. */
const TALL_TOWER = { threePegs: 13, morePegs: 320 };

/** Bounds the work for a list that could be split into runs in many ways. */
const MOST_SPLITS = 8;

/** One way to split the list so far into runs: the sizes of those that are done, and the board of the next. */
interface Split {
  readonly sizes: readonly number[];
  readonly board: Board<AnyPeg>;
}

export class Causes {
  readonly #puzzle: AnyPuzzle;
  readonly #rules: Rules;
  /** Undefined unless it goes from one tower to another. Only such a puzzle has other sizes. */
  readonly #towers: { from: AnyPeg; to: AnyPeg } | undefined;
  #reversed: Board<AnyPeg> | undefined;
  #splits: Split[];
  #moves = 0;

  constructor(puzzle: AnyPuzzle) {
    const [from, to] = [towerPeg<AnyPeg>(puzzle.from), towerPeg<AnyPeg>(puzzle.to)];
    this.#puzzle = puzzle;
    this.#rules = rulesOf(puzzle);
    this.#towers = from && to && from !== to ? { from, to } : undefined;
    this.#reversed = new Board(puzzle.from, this.#rules);
    this.#splits = [this.#newRun([])];
  }

  /** Whether further moves could still bear a cause out. */
  get isOpen(): boolean {
    return this.#reversed !== undefined || this.#splits.length > 0;
  }

  play(move: Attempt): void {
    if (!this.isOpen) return;
    const isInReach = ++this.#moves <= MOST_MOVES;
    const backwards = { disk: move.disk, from: move.to, to: move.from };
    if (this.#reversed && !(isInReach && this.#reversed.play(backwards)))
      this.#reversed = undefined;

    // Wherever a run could have ended, this move may begin the next.
    for (const split of this.#splits.slice(0, MOST_SPLITS)) {
      const sizes = this.#sizesIfDone(split);
      if (sizes) this.#splits.push(this.#newRun(sizes));
    }
    this.#splits = this.#splits
      .filter(({ board }) => isInReach && board.play(move))
      .slice(0, MOST_SPLITS);
  }

  causeOf({ verdict, position }: Grade): Cause | null {
    const { from, to, disks } = this.#puzzle;
    if (verdict === 'optimal' || verdict === 'solved') return null;
    if (this.#moves === 0) return { name: 'no-moves' };
    if (verdict === 'unfinished' && towerPeg(from) && position !== from && towerPeg(position))
      return { name: 'other-goal' };
    if (this.#reversed?.position === to) return { name: 'reversed' };

    const runs = this.#splits.map((split) => this.#sizesIfDone(split) ?? []);
    const single = runs.find(({ length }) => length === 1);
    if (single) return { name: 'other-size', sizes: single };
    const several = runs.find((sizes) => sizes.includes(disks));
    return several ? { name: 'several-runs', sizes: several } : null;
  }

  #newRun(sizes: readonly number[]): Split {
    const height = TALL_TOWER[this.#rules.pegs.length === MIN_PEGS ? 'threePegs' : 'morePegs'];
    const start = this.#towers ? tower(this.#towers.from, height) : this.#puzzle.from;
    return { sizes, board: new Board(start, this.#rules) };
  }

  /** A run is done when the smallest disks of its tower stand on the goal, and no other has left. */
  #sizesIfDone({ sizes, board }: Split): number[] | undefined {
    const { disks, to } = this.#puzzle;
    if (!this.#towers) return this.#moves > 0 && board.isAt(to) ? [...sizes, disks] : undefined;
    const [left, carried] = [board.stacks[this.#towers.from], board.stacks[this.#towers.to]];
    const isDone = carried[0] === carried.length && left.length + carried.length === board.disks;
    return isDone ? [...sizes, carried.length] : undefined;
  }
}
